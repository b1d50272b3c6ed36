// Spreads the scene's small picture over the window. Its colours are soft, but its alpha holds the distance to the
// edge of the moon and of each ridge, from which they are cut sharply at any size.

// The moon, the open sky and three ridges. scenes/common.wgsl packs them.
const STEPS: f32 = 4.0;
// The mesh behind a pane has so many cells each way.
const MESH_CELLS: u32 = 8u;

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

// A part of the window.
struct Area {
    // Left, top, right and bottom, as shares of the window.
    @location(0) rect: vec4<f32>,
    // Pixels across the distance that the picture holds for an edge; the light that each ridge takes away and that
    // the moon adds; and the light of the open sky.
    @location(1) spread: vec4<f32>,
}

fn on_window(place: vec2<f32>) -> vec4<f32> {
    return vec4<f32>(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}

struct Spot {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) @interpolate(flat) spread: vec4<f32>,
}

@vertex
fn open_vertex(@builtin(vertex_index) index: u32, area: Area) -> Spot {
    let place: vec2<f32> = mix(area.rect.xy, area.rect.zw, vec2<f32>(f32(index & 1u), f32(index >> 1u)));
    return Spot(on_window(place), place, area.spread);
}

@fragment
fn open_fragment(in: Spot) -> @location(0) vec4<f32> {
    let sharpness: f32 = in.spread.x;
    let ridge_shade: f32 = in.spread.y;
    let moon_light: f32 = in.spread.z;
    let sky_light: f32 = in.spread.w;

    let texel: vec4<f32> = textureSample(picture, picture_sampler, in.place);
    let depth: f32 = texel.a * STEPS - 1.0;
    let whole: f32 = floor(depth);
    let ridges: f32 = whole + saturate((depth - whole - 0.5) * sharpness + 0.5);
    return for_surface(vec4<f32>(texel.rgb * (sky_light - ridges * select(ridge_shade, moon_light, ridges < 0.0)), 1.0));
}

// Reading the picture at every pixel is most of a software renderer's work. Behind a pane, where the scene shows only
// faintly, it is read at the corners of a mesh instead.
struct Veiled {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

// The mesh is one strip, row after row. Each row's last corner is given twice, and so is the next row's first.
@vertex
fn veiled_vertex(@builtin(vertex_index) index: u32, area: Area) -> Veiled {
    let corners_a_row: u32 = 2u * (MESH_CELLS + 1u);
    let row: u32 = index / (corners_a_row + 2u);
    let corner: u32 = clamp(index % (corners_a_row + 2u), 1u, corners_a_row) - 1u;
    let share: vec2<f32> = vec2<f32>(f32(corner >> 1u), f32(row + (corner & 1u))) / f32(MESH_CELLS);
    let place: vec2<f32> = mix(area.rect.xy, area.rect.zw, share);
    let texel: vec4<f32> = textureSampleLevel(picture, picture_sampler, place, 0.0);
    return Veiled(on_window(place), texel.rgb * (area.spread.w - (texel.a * STEPS - 1.0) * area.spread.y));
}

@fragment
fn veiled_fragment(in: Veiled) -> @location(0) vec4<f32> {
    return for_surface(vec4<f32>(in.colour, 1.0));
}
