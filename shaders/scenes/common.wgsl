// Goes before each scene, which defines `fn scene(p: vec2<f32>, time: f32) -> Sight`.
// In `p`, y runs from 0 at the foot of the window to 1 at its top, and x is in the same unit, from the middle.

// As in backdrop.wgsl. An edge's distance is kept across so many texels.
const STEPS: f32 = 4.0;
const EDGE_TEXELS: f32 = 3.0;
const LUMA: vec3<f32> = vec3<f32>(0.3, 0.59, 0.11);
// The levels of each colour in a console's picture.
const CONSOLE_LEVELS: f32 = 11.0;

// All but the size and the time run from 0 to 1.
struct Weather {
    // In texels.
    size: vec2<f32>,
    // In seconds.
    time: f32,
    // In danger.
    warmth: f32,
    brightness: f32,
    // 1 under the light theme.
    daylight: f32,
    // 1 for a console's few colours.
    console: f32,
    padding: f32,
}

@group(0) @binding(0) var<uniform> weather: Weather;

struct Sight {
    colour: vec3<f32>,
    // The sum of `within` for up to three ridges, less that of a moon.
    ridges: f32,
}

fn rgb(hex: u32) -> vec3<f32> {
    return vec3<f32>((vec3<u32>(hex) >> vec3<u32>(16u, 8u, 0u)) & vec3<u32>(255u)) / 255.0;
}

// From 0 to 1. It is in whole numbers, so that every device draws the same picture.
fn chance(cell: vec2<f32>) -> f32 {
    let whole: vec2<u32> = bitcast<vec2<u32>>(vec2<i32>(cell));
    var bits: u32 = whole.x * 0x2c1b3c6du + whole.y * 0x297a2d39u + 0x68e31da5u;
    bits = (bits ^ (bits >> 15u)) * 0x5f356495u;
    return f32(i32(bits >> 8u)) / 16777216.0;
}

// Smooth, from 0 to 1, with about one hill in each unit. Each `seed` gives other hills.
fn hills(x: f32, seed: f32) -> f32 {
    let cell: vec2<f32> = vec2<f32>(floor(x), seed);
    return mix(chance(cell), chance(cell + vec2<f32>(1.0, 0.0)), smoothstep(0.0, 1.0, fract(x)));
}

// The same with straight slopes.
fn crags(x: f32, seed: f32) -> f32 {
    let cell: vec2<f32> = vec2<f32>(floor(x), seed);
    return mix(chance(cell), chance(cell + vec2<f32>(1.0, 0.0)), fract(x));
}

fn peaks(x: f32, seed: f32) -> f32 {
    return 0.66 * crags(x, seed) + 0.24 * crags(x * 2.7, seed + 1.0) + 0.1 * crags(x * 6.1, seed + 2.0);
}

fn mist(p: vec2<f32>) -> f32 {
    let row: f32 = floor(p.y);
    return mix(hills(p.x, row), hills(p.x, row + 1.0), smoothstep(0.0, 1.0, fract(p.y)));
}

fn clouds(p: vec2<f32>) -> f32 {
    return 0.57 * mist(p) + 0.29 * mist(p * 2.1 + 7.3) + 0.14 * mist(p * 4.3 + 3.1);
}

// 1 at the centre, and a quarter at `reach`.
fn light_around(offset: vec2<f32>, reach: f32) -> f32 {
    let falloff: f32 = 1.0 / (1.0 + dot(offset, offset) / (reach * reach));
    return falloff * falloff;
}

// What `Sight.ridges` takes for a shape, from how far inside it a point is.
fn within(depth: f32) -> f32 {
    return saturate(0.5 + depth * weather.size.y / EDGE_TEXELS);
}

// How far inside a row of pines on `ground` a point is. They stand `spacing` apart.
fn pines(p: vec2<f32>, ground: f32, spacing: f32, seed: f32) -> f32 {
    var depth: f32 = ground - p.y;
    for (var row: f32 = 0.0; row < 2.0; row += 1.0) {
        let x: f32 = p.x / spacing * 0.5 + row * 0.5;
        let below_tip: f32 = ground + spacing * (1.2 + 2.2 * chance(vec2<f32>(floor(x), seed + row))) - p.y;
        let boughs: f32 = 0.25 + 0.09 * abs(fract(below_tip / spacing * 1.6) - 0.5) * spacing / max(below_tip, spacing) * 4.0;
        depth = max(depth, below_tip * boughs - abs(fract(x) - 0.5) * spacing * 2.0);
    }
    return depth;
}

// Towards one side, and clear of the board in any window that has room. `side` is from -1 to 1.
fn beside_board(side: f32) -> f32 {
    return side * 0.5 * weather.size.x / weather.size.y;
}

struct Spot {
    @builtin(position) position: vec4<f32>,
}

@vertex
fn scene_vertex(@builtin(vertex_index) index: u32) -> Spot {
    return Spot(vec4<f32>(f32(index & 1u) * 2.0 - 1.0, f32(index >> 1u) * 2.0 - 1.0, 0.0, 1.0));
}

// The same hues on white: what shone in the dark is the strongest tint.
fn by_day(colour: vec3<f32>) -> vec3<f32> {
    let strongest: f32 = max(max(colour.r, colour.g), max(colour.b, 0.02));
    return mix(vec3<f32>(0.975), colour / strongest, 0.06 + 0.3 * min(strongest, 0.6));
}

// From 0 to 1, in a pattern of four by four.
fn dither(texel: vec2<f32>) -> f32 {
    let fine: vec2<f32> = floor(texel);
    let coarse: vec2<f32> = floor(texel * 0.5);
    return fract(fine.x * 0.5 + fine.y * fine.y * 0.75) + 0.25 * fract(coarse.x * 0.5 + coarse.y * coarse.y * 0.75);
}

@fragment
fn scene_fragment(in: Spot) -> @location(0) vec4<f32> {
    let p: vec2<f32> = vec2<f32>(in.position.x - weather.size.x * 0.5, weather.size.y - in.position.y) / weather.size.y;
    let sight: Sight = scene(p, weather.time);

    let heat: vec3<f32> = rgb(0xff2a1eu) * (dot(sight.colour, LUMA) * 1.5 + 0.26 * (1.0 - p.y) * (1.0 - p.y));
    var colour: vec3<f32> = mix(sight.colour, heat, weather.warmth * 0.72);
    // Dimming takes most from the brightest parts.
    colour *= weather.brightness / (1.0 + 30.0 * (1.0 - weather.brightness) * dot(colour, LUMA) * dot(colour, LUMA));
    colour = mix(colour, by_day(colour), weather.daylight);

    let levels: f32 = mix(255.0, CONSOLE_LEVELS, weather.console);
    return vec4<f32>(floor(colour * levels + dither(in.position.xy)) / levels, (1.0 + sight.ridges) / STEPS);
}
