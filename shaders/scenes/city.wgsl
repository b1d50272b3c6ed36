// A skyline with lit windows, and searchlights on low cloud.

// How far inside a row of towers a point is. They are `width` apart.
fn towers(p: vec2<f32>, width: f32, lowest: f32, range: f32, seed: f32) -> f32 {
    let luck: f32 = chance(vec2<f32>(floor(p.x / width), seed));
    let below_roof: f32 = lowest + range * luck * luck - p.y;
    let from_wall: f32 = (0.42 - abs(fract(p.x / width) - 0.5)) * width;
    let tower: f32 = min(below_roof, from_wall);
    let storey_on_top: f32 = min(below_roof + width * (fract(luck * 9.0) - 0.4), from_wall - width * 0.2);
    return max(max(tower, storey_on_top), lowest * 0.75 - p.y);
}

fn searchlight(p: vec2<f32>, foot: f32, lean: f32) -> f32 {
    let across: f32 = (p.x - foot - lean * p.y) / (0.012 + 0.07 * p.y);
    return exp(-across * across) * (1.1 - p.y);
}

fn scene(p: vec2<f32>, time: f32) -> Sight {
    let glare: vec3<f32> = mix(rgb(0x8a2a86u), rgb(0x1e4ea0u), smoothstep(-0.7, 0.7, p.x));
    var colour: vec3<f32> = mix(glare, rgb(0x0c0a2au), smoothstep(0.0, 0.9, p.y));
    let cloud: f32 = clouds(vec2<f32>(p.x * 2.2 + time * 0.025, p.y * 5.5));
    colour += glare * 0.5 * cloud * cloud * smoothstep(0.35, 0.7, p.y);
    let beams: f32 = searchlight(p, beside_board(-0.7), 0.3 * sin(time * 0.13)) + searchlight(p, beside_board(0.66), 0.35 * cos(time * 0.1));

    let far: f32 = within(towers(p, 0.075, 0.27, 0.26, 3.0));
    let in_middle: f32 = towers(p + vec2<f32>(0.03, 0.0), 0.11, 0.15, 0.2, 8.0);
    let near: f32 = within(towers(p + vec2<f32>(0.07, 0.0), 0.16, 0.05, 0.1, 15.0));
    colour += rgb(0x96b4ffu) * 0.17 * beams * (1.0 - far);

    // Windows lie on whole texels, or they would shimmer. Each is lit or dark for a long while.
    let pitch: f32 = max(round(weather.size.y / 60.0), 2.0);
    let among_windows: vec2<f32> = p * weather.size.y / pitch;
    let is_glass: vec2<f32> = step(fract(among_windows), vec2<f32>(0.4));
    let is_lit: f32 = smoothstep(0.8, 0.86, sin(chance(floor(among_windows)) * 6.283 + time * 0.02));
    // Those near the board are dark, as figures stand there.
    colour += rgb(0xffc878u) * smoothstep(0.5, 0.62, abs(p.x)) * is_glass.x * is_glass.y * is_lit * step(0.012, in_middle) * (1.0 - near);
    return Sight(colour, far + within(in_middle) + near);
}
