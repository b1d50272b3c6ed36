// Curtains of light over mountains and pines.

// It has a bright hem, and rays that fade upwards.
fn curtain(p: vec2<f32>, time: f32, hem_height: f32, seed: f32) -> vec3<f32> {
    let folds: f32 = hills(p.x * 1.7 + time * 0.035, seed) + 0.35 * hills(p.x * 4.6 - time * 0.06, seed + 1.0);
    let above: f32 = p.y - hem_height - 0.24 * folds;
    let along: f32 = p.x + above * 0.22 + folds * 0.2;
    let rays: f32 = 0.45 + 0.35 * hills(along * 17.0 + time * 0.22, seed + 2.0) + 0.2 * hills(along * 43.0 - time * 0.3, seed);
    let fading: f32 = exp(-max(above, 0.0) * (9.0 - 6.0 * rays));
    let strength: f32 = smoothstep(-0.05, 0.025, above) * fading * (0.35 + 0.65 * hills(p.x * 1.3 - time * 0.05, seed + 3.0));
    return mix(rgb(0x22f0a8u), rgb(0x8a4dffu), smoothstep(0.0, 0.3, above)) * strength * rays;
}

fn scene(p: vec2<f32>, time: f32) -> Sight {
    var colour: vec3<f32> = mix(rgb(0x124a66u), rgb(0x080c26u), smoothstep(0.05, 0.85, p.y));
    colour += 0.62 * curtain(p, time, 0.46, 3.0) + 0.36 * curtain(p * vec2<f32>(-0.8, 1.0), time, 0.62, 11.0).brg;

    let valley: f32 = 0.13 * abs(p.x);
    let below_peaks: f32 = 0.13 + valley + 0.3 * peaks(p.x * 5.3, 20.0) - p.y;
    let far: f32 = within(below_peaks);
    let gullies: f32 = peaks((p.x + below_peaks * 0.5) * 21.0, 50.0);
    let snow: f32 = smoothstep(0.0, 0.02, (p.y - 0.2) * (0.2 + 0.9 * gullies) - below_peaks);
    colour += rgb(0x5ab4d2u) * 0.3 * snow * smoothstep(0.0, 0.008, below_peaks) * (0.45 + 0.55 * smoothstep(0.4, 0.6, gullies));
    let middle: f32 = within(0.08 + valley * 0.7 + 0.13 * peaks(p.x * 3.1, 31.0) - p.y);
    colour += rgb(0x2a96b4u) * 0.16 * mist(vec2<f32>(p.x * 3.0 + time * 0.03, p.y * 14.0)) * (1.0 - smoothstep(0.08, 0.26, p.y));
    let near: f32 = within(pines(p, 0.01 + 0.05 * hills(p.x * 2.0, 5.0), 0.024, 40.0));
    return Sight(colour, far + middle + near);
}
