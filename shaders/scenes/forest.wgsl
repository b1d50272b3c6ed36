// Moonlit pines, in rank behind rank, with mist between.

fn scene(p: vec2<f32>, time: f32) -> Sight {
    let from_moon: vec2<f32> = p - vec2<f32>(beside_board(0.74), 0.8);
    var colour: vec3<f32> = mix(rgb(0x1a5a48u), rgb(0x061c24u), smoothstep(0.15, 1.0, p.y));
    colour += rgb(0xbef0b4u) * 0.36 * light_around(from_moon, 0.2);

    let bearing: f32 = from_moon.x / (abs(from_moon.y) + 0.25);
    colour += rgb(0x78dca0u) * 0.13 * hills(bearing * 6.0 + time * 0.06, 4.0) * light_around(from_moon, 1.1);
    let fog: f32 = clouds(vec2<f32>(p.x * 2.0 - time * 0.03, p.y * 7.0));
    colour += rgb(0x64c8aau) * 0.26 * fog * fog * (1.0 - smoothstep(0.1, 0.7, p.y));

    let slope: f32 = 0.1 * p.x * p.x;
    let far: f32 = within(pines(p, 0.27 + slope + 0.12 * hills(p.x * 1.6, 2.0), 0.02, 10.0));
    let middle: f32 = within(pines(p, 0.13 + slope + 0.08 * hills(p.x * 1.9, 8.0), 0.034, 20.0));
    let near: f32 = within(pines(p, -0.04 + slope, 0.056, 30.0));
    let moon: f32 = within(0.06 - length(from_moon));
    colour = mix(colour, rgb(0x9caa90u) * (1.0 - 0.22 * smoothstep(0.45, 0.7, clouds(from_moon * 34.0))), moon * moon);
    return Sight(colour, far + middle + near - moon);
}
