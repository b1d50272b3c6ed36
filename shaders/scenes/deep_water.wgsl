// Shafts of sunlight from far above, on fish, rocks and swaying kelp.

fn kelp(p: vec2<f32>, time: f32, spacing: f32, seed: f32) -> f32 {
    let plant: f32 = floor(p.x / spacing);
    let luck: f32 = chance(vec2<f32>(plant, seed));
    let grown: f32 = p.y / (0.1 + 0.55 * luck * luck * min(abs(p.x) + 0.2, 1.0));
    let sway: f32 = 0.2 * spacing * min(grown, 1.0) * sin(p.y * 17.0 - time * 0.6 + luck * 40.0);
    let width: f32 = spacing * 0.15 * (1.0 - grown * grown * grown) * (1.0 + 0.25 * sin(p.y * 70.0 + luck * 20.0));
    return width - abs((fract(p.x / spacing) - 0.5) * spacing - sway);
}

// How far inside a fish a point is. They swim to the right, in shoals.
fn fish(p: vec2<f32>, time: f32) -> f32 {
    let room: vec2<f32> = vec2<f32>(0.085, 0.04);
    let row: f32 = floor(p.y / room.y);
    let water: vec2<f32> = vec2<f32>(p.x - time * 0.006 + chance(vec2<f32>(row, 1.0)) * room.x, p.y) / room;
    let home: vec2<f32> = floor(water);
    let shoal: f32 = hills(home.x * 0.22, 6.0) - abs(home.y - 14.0 - 3.0 * sin(home.x * 0.4)) * 0.16;
    let from_middle: vec2<f32> = (fract(water) - 0.5) * room;
    let body: f32 = 0.0085 - length(from_middle * vec2<f32>(0.4, 1.0));
    let tail: f32 = min((-from_middle.x - 0.013) * 0.55 - abs(from_middle.y), from_middle.x + 0.031);
    return select(-1.0, max(body, tail), shoal > 0.25 && chance(home) > 0.3);
}

fn scene(p: vec2<f32>, time: f32) -> Sight {
    let from_sun: vec2<f32> = p - vec2<f32>(beside_board(-0.55), 1.45);
    let bearing: f32 = from_sun.x / from_sun.y;
    let shafts: f32 = hills(bearing * 9.0 + time * 0.11, 2.0) * (0.4 + 0.6 * hills(bearing * 21.0 - time * 0.17, 7.0));
    let ripples: f32 = mist(vec2<f32>(p.x * 7.0 + time * 0.15, p.y * 34.0 - time * 0.3)) * smoothstep(0.8, 1.05, p.y);

    var colour: vec3<f32> = mix(rgb(0x0a2258u), rgb(0x06407cu), p.y);
    colour += rgb(0x1ed2e6u) * light_around(from_sun, 1.15) * (0.22 + 0.62 * shafts + 0.3 * ripples);
    colour += rgb(0x4a2ac8u) * 0.3 * light_around(p - vec2<f32>(beside_board(0.85), 0.2), 0.55);

    let trench: f32 = 0.3 * p.x * p.x;
    let far: f32 = within((0.13 + trench + 0.12 * hills(p.x * 4.0, 9.0) + 0.03 * hills(p.x * 15.0, 4.0) - p.y) * 0.8);
    let middle: f32 = within(max(0.06 + trench * 0.4 + 0.07 * hills(p.x * 6.0, 14.0) - p.y, kelp(p, time, 0.105, 3.0)));
    let near: f32 = within(0.01 + trench * 0.2 + 0.05 * hills(p.x * 8.0, 23.0) - p.y);
    return Sight(colour, max(far, within(fish(p, time))) + middle + near);
}
