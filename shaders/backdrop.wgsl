// Spreads the scene's small picture over the window. Its colours are soft, but its alpha holds the distance to the
// edge of the moon and of each ridge, from which they are cut sharply at any size.

// The moon, the open sky and three ridges. scenes/common.wgsl packs them.
const STEPS: f32 = 4.0;

struct Spread {
    // Pixels across the distance that the picture holds for an edge.
    sharpness: f32,
    // How much light each ridge takes away, and how much the moon adds.
    ridge_shade: f32,
    moon_light: f32,
    // 1, or more after a big clear.
    light: f32,
}

@group(0) @binding(0) var<uniform> spread: Spread;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var picture_sampler: sampler;

struct Spot {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
}

@vertex
fn backdrop_vertex(@builtin(vertex_index) index: u32) -> Spot {
    let place: vec2<f32> = vec2<f32>(f32(index & 1u), f32(index >> 1u));
    return Spot(vec4<f32>(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0), place);
}

@fragment
fn backdrop_fragment(in: Spot) -> @location(0) vec4<f32> {
    let texel: vec4<f32> = textureSample(picture, picture_sampler, in.place);
    let depth: f32 = texel.a * STEPS;
    let whole: f32 = floor(depth);
    let ridges: f32 = whole + saturate((depth - whole - 0.5) * spread.sharpness + 0.5) - 1.0;
    let light: f32 = spread.light - ridges * select(spread.ridge_shade, spread.moon_light, ridges < 0.0);
    return for_surface(vec4<f32>(texel.rgb * light, 1.0));
}
