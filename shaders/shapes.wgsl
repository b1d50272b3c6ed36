// Every wall, line, light and spark is one instance: a rectangle, in pixels. Each material has its own entry points,
// so that a software renderer pays only for what it needs. There are no branches, as it would run both sides of each.

// An outline so wide that it fills any shape.
const FILLED: f32 = 1e4;

struct Surface {
    size: vec2<f32>,
    atlas_size: vec2<f32>,
}

@group(0) @binding(0) var<uniform> surface: Surface;

struct Instance {
    // Left, top, width and height.
    @location(0) rect: vec4<f32>,
    // What is drawn of it: left, top, right and bottom, from its centre.
    @location(1) part: vec4<f32>,
    // At its foot and at its top. Premultiplied, in gamma space, like egui's.
    @location(2) colour: vec4<f32>,
    @location(3) top_colour: vec4<f32>,
    // Corner radius, outline width (0 fills), the width of its soft edge, and its clockwise turn.
    @location(4) style: vec4<f32>,
    // Of a block: a bit for each neighbour that it joins, a bit for each lit side, and its skin.
    @location(5) block: vec4<u32>,
    // Of a letter: its left, top, right and bottom in the atlas.
    @location(6) texels: vec4<u32>,
}

struct Corner {
    position: vec4<f32>,
    // Pixels from the rectangle's centre, before it is turned.
    offset: vec2<f32>,
    half_size: vec2<f32>,
    colour: vec4<f32>,
}

fn corner_of(index: u32, instance: Instance) -> Corner {
    let half_size: vec2<f32> = instance.rect.zw * 0.5;
    let offset: vec2<f32> = mix(instance.part.xy, instance.part.zw, vec2<f32>(f32(index & 1u), f32(index >> 1u)));
    let along: vec2<f32> = vec2<f32>(cos(instance.style.w), sin(instance.style.w));
    let turned: vec2<f32> = along * offset.x + vec2<f32>(-along.y, along.x) * offset.y;
    let pixel: vec2<f32> = instance.rect.xy + half_size + turned;
    let position: vec4<f32> = vec4<f32>((pixel / surface.size * 2.0 - 1.0) * vec2<f32>(1.0, -1.0), 0.0, 1.0);
    let colour: vec4<f32> = mix(instance.top_colour, instance.colour, offset.y / instance.rect.w + 0.5);
    return Corner(position, offset, half_size, colour);
}

// To a rounded corner, from so far beyond its two sides. Negative inside.
fn corner_distance(beyond: vec2<f32>, radius: f32) -> f32 {
    let from_centre: vec2<f32> = beyond + radius;
    return length(max(from_centre, vec2<f32>(0.0))) + min(max(from_centre.x, from_centre.y), 0.0) - radius;
}

struct Fill {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
}

@vertex
fn fill_vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Fill {
    let corner: Corner = corner_of(index, instance);
    return Fill(corner.position, corner.colour);
}

@fragment
fn fill_fragment(in: Fill) -> @location(0) vec4<f32> {
    return for_surface(in.colour);
}

struct Glow {
    @builtin(position) position: vec4<f32>,
    // From -1 to 1 each way.
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn glow_vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Glow {
    let corner: Corner = corner_of(index, instance);
    return Glow(corner.position, corner.offset / corner.half_size, instance.colour);
}

@fragment
fn glow_fragment(in: Glow) -> @location(0) vec4<f32> {
    let nearness: f32 = saturate(1.0 - dot(in.offset, in.offset));
    return for_surface(in.colour * nearness * nearness * nearness);
}

struct Rounded {
    @builtin(position) position: vec4<f32>,
    @location(0) offset: vec2<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) @interpolate(flat) half_size: vec2<f32>,
    // Corner radius, outline width, one over the soft edge's width, and 1 if it has a soft edge.
    @location(3) @interpolate(flat) style: vec4<f32>,
}

@vertex
fn rounded_vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Rounded {
    let corner: Corner = corner_of(index, instance);
    let outline: f32 = select(instance.style.y, FILLED, instance.style.y == 0.0);
    let softness: f32 = instance.style.z;
    let style: vec4<f32> = vec4<f32>(instance.style.x, outline, 1.0 / max(softness, 1.0), step(1.0, softness));
    return Rounded(corner.position, corner.offset, corner.colour, corner.half_size, style);
}

@fragment
fn rounded_fragment(in: Rounded) -> @location(0) vec4<f32> {
    let radius: f32 = in.style.x;
    let outline: f32 = in.style.y;
    let per_softness: f32 = in.style.z;
    let is_soft: f32 = in.style.w;

    let to_edge: f32 = corner_distance(abs(in.offset) - in.half_size, radius);
    let ramp: f32 = saturate((0.5 - to_edge) * per_softness);
    let outside: f32 = mix(ramp, ramp * ramp * ramp, is_soft);
    return for_surface(in.colour * outside * saturate(0.5 + to_edge + outline));
}
