// A block: one cell of a piece, shaded by its skin. It follows shapes.wgsl.
// A side that joins a neighbour has no edge, so the cells of a piece are outlined and bevelled as one.

const MOST_SKINS: u32 = 16u;
// Further than any pixel of a block is from its edge.
const FAR: f32 = 1e3;
// The light comes from above, and by this much from the left.
const SIDE_LIGHT: f32 = 0.5;
// The line along the stack's open sides. Its width is a share of the cell.
const LIT_EDGE_WIDTH: f32 = 0.055;
const LIT_EDGE_LIGHT: f32 = 0.8;
// From the cell's centre towards its top left, as a share of the cell.
const GLINT_PLACE: f32 = 0.25;

// assets/skins.toml says what each means.
struct Skin {
    radius: f32,
    gap: f32,
    gradient: f32,
    fill: f32,
    bevel: f32,
    bevel_softness: f32,
    bevel_light: f32,
    halo: f32,
    facet: f32,
    facet_light: f32,
    facet_gradient: f32,
    facet_radius: f32,
    line: f32,
    line_light: f32,
    glint: f32,
    glint_light: f32,
}

@group(0) @binding(1) var<uniform> skins: array<Skin, MOST_SKINS>;

// Values are packed into vectors, as there are few locations to pass them in. Lengths are in pixels.
struct Block {
    @builtin(position) position: vec4<f32>,
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
    // 1 for each side that is so: left, top, right and bottom.
    @location(2) @interpolate(flat) joined: vec4<f32>,
    @location(3) @interpolate(flat) lit: vec4<f32>,
    // 1 for each corner that is cut into: top left, top right, bottom left and bottom right.
    @location(4) @interpolate(flat) notched: vec4<f32>,
    // From the centre to the left and top edges, and to the right and bottom ones; the radius; one over the side.
    @location(5) @interpolate(flat) shape: vec4<f32>,
    // Width, one over its softness, and light; then the lit edge's width.
    @location(6) @interpolate(flat) bevel: vec4<f32>,
    // Half its side, light, gradient and radius.
    @location(7) @interpolate(flat) facet: vec4<f32>,
    // The line's width and light, and the glint's half side and light.
    @location(8) @interpolate(flat) trim: vec4<f32>,
    // Gradient, fill, one over the halo's width, and the glint's place.
    @location(9) @interpolate(flat) body: vec4<f32>,
}

fn four_bits(bits: u32) -> vec4<f32> {
    return vec4<f32>((vec4<u32>(bits) >> vec4<u32>(0u, 1u, 2u, 3u)) & vec4<u32>(1u));
}

// Whole pixels keep a hard edge sharp, and what is there at all gets at least one.
fn whole_pixels(share: f32, side: f32) -> f32 {
    return max(round(share * side), sign(share));
}

@vertex
fn block_vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Block {
    let corner: Corner = corner_of(index, instance);
    let skin: Skin = skins[instance.block.z];
    let side: f32 = instance.rect.z;
    let gap: f32 = whole_pixels(skin.gap, side);
    let joined: vec4<f32> = four_bits(instance.block.x);
    let per_softness: f32 = 1.0 / max(skin.bevel_softness * side, 1.0);
    let lit_edge: f32 = whole_pixels(LIT_EDGE_WIDTH, side);

    var out: Block;
    out.position = corner.position;
    out.offset = corner.offset;
    out.colour = instance.colour;
    out.joined = joined;
    out.lit = four_bits(instance.block.y);
    out.notched = joined.xzxz * joined.yyww * (1.0 - four_bits(instance.block.x >> 4u));
    out.shape = vec4<f32>(side * 0.5 - floor(gap * 0.5), side * 0.5 - ceil(gap * 0.5), skin.radius * side, 1.0 / side);
    out.bevel = vec4<f32>(whole_pixels(skin.bevel, side), per_softness, skin.bevel_light, lit_edge);
    out.facet = vec4<f32>(skin.facet * side * 0.5, skin.facet_light, skin.facet_gradient, skin.facet_radius * side);
    out.trim = vec4<f32>(whole_pixels(skin.line, side), skin.line_light, skin.glint * side * 0.5, skin.glint_light);
    out.body = vec4<f32>(skin.gradient, skin.fill, 1.0 / max(skin.halo * side, 0.01), GLINT_PLACE * side);
    return out;
}

// Towards white above 0. Below 0 it deepens, as plain black would turn yellow to mud.
fn toned(colour: vec4<f32>, tone: f32) -> vec3<f32> {
    let deep: vec3<f32> = colour.rgb * (0.12 + 0.42 * colour.rgb);
    return mix(colour.rgb, mix(deep, vec3<f32>(colour.a), step(0.0, tone)), min(abs(tone), 1.0));
}

@fragment
fn block_fragment(in: Block) -> @location(0) vec4<f32> {
    // A pixel looks only at the two sides and the corner of its own quarter.
    let quarter: vec2<f32> = step(vec2<f32>(0.0), in.offset);
    let joined: vec2<f32> = mix(in.joined.xy, in.joined.zw, quarter);
    let lit: vec2<f32> = mix(in.lit.xy, in.lit.zw, quarter);
    let notches: vec2<f32> = mix(in.notched.xy, in.notched.zw, quarter.y);
    let notched: f32 = mix(notches.x, notches.y, quarter.x);

    let from_centre: vec2<f32> = abs(in.offset);
    let beyond: vec2<f32> = from_centre - mix(in.shape.xx, in.shape.yy, quarter);
    let open: vec2<f32> = beyond - joined * FAR;
    let to_edge: f32 = mix(corner_distance(open, in.shape.z), min(beyond.x, beyond.y), notched);
    // 1 where the nearest edge is upright, and 0 where it is level.
    let upright: f32 = saturate(0.5 + 0.5 * mix(open.x - open.y, beyond.y - beyond.x, notched));
    let facing: vec2<f32> = 1.0 - 2.0 * quarter;
    let rise: f32 = -2.0 * in.offset.y * in.shape.w;

    let bevel: f32 = saturate((0.5 + to_edge + in.bevel.x) * in.bevel.y);
    let facet: f32 = saturate(0.5 - corner_distance(from_centre - in.facet.x, in.facet.w));
    let from_glint: vec2<f32> = abs(in.offset + in.body.w);
    let glint: f32 = saturate(0.5 + in.trim.z - max(from_glint.x, from_glint.y));
    let line: f32 = saturate(0.5 + to_edge + in.trim.x);
    let lit_edge: f32 = saturate(0.5 + to_edge + in.bevel.w) * mix(lit.y, lit.x, upright);

    var tone: f32 = in.body.x * rise + facet * (in.facet.y + in.facet.z * rise) + glint * in.trim.w;
    tone += bevel * in.bevel.z * mix(facing.y, facing.x * SIDE_LIGHT, upright);
    tone = mix(tone, in.trim.y, line);
    tone = mix(tone, LIT_EDGE_LIGHT, lit_edge);

    let halo: f32 = saturate(1.0 + to_edge * in.body.z);
    let opacity: f32 = mix(in.body.y, 1.0, max(halo * halo * 0.7, line)) * saturate(0.5 - to_edge);
    return for_surface(vec4<f32>(toned(in.colour, tone), in.colour.a) * opacity);
}
