// A large letter, from egui's atlas of glyphs. It follows shapes.wgsl.
// egui's own shader costs a software renderer several times as much for each pixel.

@group(0) @binding(2) var atlas: texture_2d<f32>;
@group(0) @binding(3) var atlas_sampler: sampler;

struct Letter {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) colour: vec4<f32>,
}

@vertex
fn letter_vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Letter {
    let corner: Corner = corner_of(index, instance);
    let texels: vec4<f32> = vec4<f32>(instance.texels);
    let texel: vec2<f32> = mix(texels.xy, texels.zw, corner.offset / instance.rect.zw + 0.5);
    return Letter(corner.position, texel / surface.atlas_size, corner.colour);
}

@fragment
fn letter_fragment(in: Letter) -> @location(0) vec4<f32> {
    return for_surface(in.colour * textureSample(atlas, atlas_sampler, in.place).a);
}
