// Every cell, line and spark is one instance: a rounded rectangle, in pixels.
// It is written without branches, as software renderers run both sides of each.

// An outline so wide that it fills any shape.
const FILLED: f32 = 1e4;

// A block's shading. The rim's width is a share of half the block's height.
const GRADIENT_STRENGTH: f32 = 0.07;
const RIM_STRENGTH: f32 = 0.36;
const RIM_WIDTH: f32 = 0.17;

const MARK_OPACITY: f32 = 0.66;
// The O's mark is hollow. Its outline's width is a share of half the block's width.
const HOLLOW_PATTERN: f32 = 2.0;
const HOLLOW_OUTLINE: f32 = 0.18;
// A block whose luma is below this gets a light mark, and any other a dark one.
const DARK_BLOCK: f32 = 0.36;
const LUMA_WEIGHTS: vec3<f32> = vec3<f32>(0.3, 0.59, 0.11);

const COS_45_DEGREES: f32 = 0.7071;
const GAMMA: f32 = 2.2;

struct Surface {
    size: vec2<f32>,
    padding: vec2<f32>,
}

@group(0) @binding(0) var<uniform> surface: Surface;

struct Instance {
    // Left, top, width and height.
    @location(0) rect: vec4<f32>,
    // Premultiplied, in gamma space, like egui's.
    @location(1) colour: vec4<f32>,
    // Corner radius, outline width (0 fills), depth of shading, and how far the top fades out.
    @location(2) style: vec4<f32>,
    // 0 for none, or a piece from 1.
    @location(3) pattern: f32,
}

// Values are packed into vectors, as there are few locations to pass them in. Each is named where it is used.
struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Pixels from the rectangle's centre.
    @location(0) offset: vec2<f32>,
    // Half the width and height, then one over half the height, and one over the rim's width.
    @location(1) @interpolate(flat) extent: vec4<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
    // As in the instance, but a filled shape's outline is FILLED.
    @location(3) @interpolate(flat) style: vec4<f32>,
    // As in the table of marks, but in pixels.
    @location(4) @interpolate(flat) mark: vec4<f32>,
    // The mark's opacity, its outline width, and whether it is drawn light.
    @location(5) @interpolate(flat) ink: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    // Each mark is a rounded box of half width, half height and radius, and whether it is turned by 45 degrees.
    var marks: array<vec4<f32>, 8> = array<vec4<f32>, 8>(
        vec4<f32>(0.0, 0.0, 0.0, 0.0), // None
        vec4<f32>(0.52, 0.12, 0.12, 0.0), // I: a level bar
        vec4<f32>(0.36, 0.36, 0.04, 0.0), // O: a square
        vec4<f32>(0.33, 0.33, 0.03, 1.0), // T: a diamond
        vec4<f32>(0.12, 0.58, 0.12, 1.0), // S: a slanted bar
        vec4<f32>(0.58, 0.12, 0.12, 1.0), // Z: a bar slanted the other way
        vec4<f32>(0.12, 0.52, 0.12, 0.0), // J: an upright bar
        vec4<f32>(0.24, 0.24, 0.24, 0.0), // L: a dot
    );
    let corner: vec2<f32> = vec2<f32>(f32(index & 1u), f32(index >> 1u));
    let half_size: vec2<f32> = instance.rect.zw * 0.5;
    let pixel: vec2<f32> = instance.rect.xy + corner * instance.rect.zw;
    let outline: f32 = select(instance.style.y, FILLED, instance.style.y == 0.0);

    let mark: vec4<f32> = marks[u32(instance.pattern)];
    let mark_opacity: f32 = min(instance.pattern, 1.0) * MARK_OPACITY;
    let mark_outline: f32 = select(FILLED, half_size.x * HOLLOW_OUTLINE, instance.pattern == HOLLOW_PATTERN);
    let mark_is_light: f32 = step(dot(instance.colour.rgb, LUMA_WEIGHTS), DARK_BLOCK * instance.colour.a);

    var out: Fragment;
    out.position = vec4<f32>((pixel / surface.size * 2.0 - 1.0) * vec2<f32>(1.0, -1.0), 0.0, 1.0);
    out.offset = (corner * 2.0 - 1.0) * half_size;
    out.extent = vec4<f32>(half_size, 1.0 / max(half_size.y, 0.5), 1.0 / max(half_size.y * RIM_WIDTH, 1.0));
    out.colour = instance.colour;
    out.style = vec4<f32>(instance.style.x, outline, instance.style.zw);
    out.mark = vec4<f32>(mark.xyz * half_size.x, mark.w);
    out.ink = vec3<f32>(mark_opacity, mark_outline, mark_is_light);
    return out;
}

// Negative inside.
fn box_distance(point: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let beyond: vec2<f32> = abs(point) - half_size + radius;
    return length(max(beyond, vec2<f32>(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// How much of a pixel lies within `outline` of a shape's edge, on the inside.
fn coverage(to_edge: f32, outline: f32) -> f32 {
    return saturate(0.5 - to_edge) * saturate(0.5 + to_edge + outline);
}

// A faint gradient, and a rim that catches the light at the top and loses it at the bottom.
fn lit_colour(in: Fragment, to_edge: f32, down: f32) -> vec3<f32> {
    let depth: f32 = in.style.z;
    let per_rim_width: f32 = in.extent.w;
    let rim: f32 = saturate(1.0 + to_edge * per_rim_width);
    let light: f32 = depth * (-GRADIENT_STRENGTH * down - RIM_STRENGTH * rim * down * down * down);
    let white_or_black: vec3<f32> = vec3<f32>(step(0.0, light) * in.colour.a);
    return mix(in.colour.rgb, white_or_black, abs(light));
}

fn with_mark(in: Fragment, colour: vec3<f32>) -> vec3<f32> {
    let half_size: vec2<f32> = in.mark.xy;
    let radius: f32 = in.mark.z;
    let is_turned: f32 = in.mark.w;
    let opacity: f32 = in.ink.x;
    let outline: f32 = in.ink.y;
    let is_light: f32 = in.ink.z;

    let turned: vec2<f32> = vec2<f32>(in.offset.x - in.offset.y, in.offset.x + in.offset.y) * COS_45_DEGREES;
    let to_edge: f32 = box_distance(mix(in.offset, turned, is_turned), half_size, radius);
    return mix(colour, vec3<f32>(is_light * in.colour.a), coverage(to_edge, outline) * opacity);
}

fn shade(in: Fragment) -> vec4<f32> {
    let half_size: vec2<f32> = in.extent.xy;
    let per_half_height: f32 = in.extent.z;
    let radius: f32 = in.style.x;
    let outline: f32 = in.style.y;
    let fade: f32 = in.style.w;

    let to_edge: f32 = box_distance(in.offset, half_size, radius);
    // From -1 at the top to 1 at the bottom.
    let down: f32 = in.offset.y * per_half_height;
    let from_top: f32 = down * 0.5 + 0.5;
    let opacity: f32 = mix(1.0, from_top * from_top, fade);
    let colour: vec3<f32> = with_mark(in, lit_colour(in, to_edge, down));
    return vec4<f32>(colour, in.colour.a) * coverage(to_edge, outline) * opacity;
}

@fragment
fn gamma_fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}

// For a surface that converts from linear light, which our colours are not in.
@fragment
fn linear_fragment(in: Fragment) -> @location(0) vec4<f32> {
    let colour: vec4<f32> = shade(in);
    return vec4<f32>(pow(colour.rgb, vec3<f32>(GAMMA)), colour.a);
}
