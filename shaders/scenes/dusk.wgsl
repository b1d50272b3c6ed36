// A low sun over dunes, under long clouds.

fn dune(p: vec2<f32>, height: f32, seed: f32) -> f32 {
    return within(height + 0.06 * hills(p.x * 2.1, seed) + 0.025 * sin(p.x * 5.0 + seed * 2.0) - p.y);
}

fn scene(p: vec2<f32>, time: f32) -> Sight {
    let from_sun: vec2<f32> = p - vec2<f32>(beside_board(0.72), 0.47);
    var colour: vec3<f32> = mix(rgb(0x7c2456u), rgb(0x42195eu), smoothstep(0.12, 0.55, p.y));
    colour = mix(colour, rgb(0x120e38u), smoothstep(0.45, 1.05, p.y));
    colour += rgb(0xff7a30u) * 0.36 * light_around(from_sun * vec2<f32>(0.7, 1.0), 0.36);

    let banks: f32 = clouds(vec2<f32>(p.x * 1.5 + time * 0.014, p.y * 11.0 + p.x * 0.8));
    let cloud: f32 = smoothstep(0.5, 0.8, banks) * smoothstep(0.3, 0.5, p.y);
    colour += mix(rgb(0xff6a5au), rgb(0x7a3cb4u), smoothstep(0.4, 0.95, p.y)) * cloud * 0.26;

    let sun: f32 = within(0.085 - length(from_sun));
    colour = mix(colour, mix(rgb(0xc84646u), rgb(0xc8965au), smoothstep(-0.09, 0.07, from_sun.y)), sun * sun);
    return Sight(colour, dune(p, 0.21, 2.0) + dune(p, 0.12, 7.0) + dune(p, 0.035, 13.0) - sun);
}
