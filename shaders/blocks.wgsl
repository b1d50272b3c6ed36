// Every cell, line and spark is one instance: a rounded rectangle, in pixels.
// It is written without branches, as software renderers run both sides of each.

struct Target {
    size: vec2<f32>,
    padding: vec2<f32>,
}

@group(0) @binding(0) var<uniform> surface: Target;

struct Instance {
    @location(0) rect: vec4<f32>,
    // Premultiplied, in gamma space, like egui's.
    @location(1) colour: vec4<f32>,
    // Corner radius, outline width (0 fills), depth of shading, and how far the top fades out.
    @location(2) style: vec4<f32>,
    // 0 for none, or a piece from 1.
    @location(3) pattern: f32,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Pixels from the rectangle's centre.
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat) extent: vec4<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
    @location(3) @interpolate(flat) style: vec4<f32>,
    @location(4) @interpolate(flat) mark: vec4<f32>,
    // The pattern's strength, its outline width, and whether it is drawn light.
    @location(5) @interpolate(flat) finish: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    // Each pattern is a rounded box of half width, half height and radius, and whether it is turned by 45 degrees.
    var marks: array<vec4<f32>, 8> = array<vec4<f32>, 8>(
        vec4<f32>(0.0, 0.0, 0.0, 0.0),
        vec4<f32>(0.52, 0.12, 0.12, 0.0),
        vec4<f32>(0.36, 0.36, 0.04, 0.0),
        vec4<f32>(0.33, 0.33, 0.03, 1.0),
        vec4<f32>(0.12, 0.58, 0.12, 1.0),
        vec4<f32>(0.58, 0.12, 0.12, 1.0),
        vec4<f32>(0.12, 0.52, 0.12, 0.0),
        vec4<f32>(0.24, 0.24, 0.24, 0.0),
    );
    let corner: vec2<f32> = vec2<f32>(f32(index & 1u), f32(index >> 1u));
    let half: vec2<f32> = instance.rect.zw * 0.5;
    let pixel: vec2<f32> = instance.rect.xy + corner * instance.rect.zw;
    let mark: vec4<f32> = marks[u32(instance.pattern)];
    let hollow: f32 = select(1e4, half.x * 0.18, instance.pattern == 2.0);
    let dark_block: f32 = step(dot(instance.colour.rgb, vec3<f32>(0.3, 0.59, 0.11)), 0.36 * instance.colour.a);

    var out: Fragment;
    out.position = vec4<f32>((pixel / surface.size * 2.0 - 1.0) * vec2<f32>(1.0, -1.0), 0.0, 1.0);
    out.offset = (corner * 2.0 - 1.0) * half;
    out.extent = vec4<f32>(half, 1.0 / max(half.y, 0.5), 1.0 / max(half.y * 0.17, 1.0));
    out.colour = instance.colour;
    out.style = vec4<f32>(instance.style.x, select(instance.style.y, 1e4, instance.style.y == 0.0), instance.style.zw);
    out.mark = vec4<f32>(mark.xyz * half.x, mark.w);
    out.finish = vec3<f32>(min(instance.pattern, 1.0) * 0.66, hollow, dark_block);
    return out;
}

// Negative inside.
fn box_distance(point: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let beyond: vec2<f32> = abs(point) - half + radius;
    return length(max(beyond, vec2<f32>(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

fn shade(in: Fragment) -> vec4<f32> {
    let distance: f32 = box_distance(in.offset, in.extent.xy, in.style.x);
    let down: f32 = in.offset.y * in.extent.z;
    let coverage: f32 = saturate(0.5 - distance) * saturate(0.5 + distance + in.style.y);
    let fade: f32 = mix(1.0, (down * 0.5 + 0.5) * (down * 0.5 + 0.5), in.style.w);

    // A faint gradient, and a rim that catches the light at the top and loses it at the bottom.
    let rim: f32 = saturate(1.0 + distance * in.extent.w);
    let light: f32 = in.style.z * (-0.07 * down - 0.36 * rim * down * down * down);
    var colour: vec3<f32> = mix(in.colour.rgb, vec3<f32>(step(0.0, light) * in.colour.a), abs(light));

    let turned: vec2<f32> = vec2<f32>(in.offset.x - in.offset.y, in.offset.x + in.offset.y) * 0.7071;
    let to_mark: f32 = box_distance(mix(in.offset, turned, in.mark.w), in.mark.xy, in.mark.z);
    let ink: f32 = saturate(0.5 - to_mark) * saturate(0.5 + to_mark + in.finish.y) * in.finish.x;
    colour = mix(colour, vec3<f32>(in.finish.z * in.colour.a), ink);

    return vec4<f32>(colour, in.colour.a) * coverage * fade;
}

@fragment
fn gamma_fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}

// For a surface that converts from linear light, which our colours are not in.
@fragment
fn linear_fragment(in: Fragment) -> @location(0) vec4<f32> {
    let colour: vec4<f32> = shade(in);
    return vec4<f32>(pow(colour.rgb, vec3<f32>(2.2)), colour.a);
}
