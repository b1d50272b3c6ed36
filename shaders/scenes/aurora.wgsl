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

// How far inside a row of mountains a point is, and how far inside the shadow on their right.
fn mountains(p: vec2<f32>, spacing: f32, seed: f32) -> vec2<f32> {
    let summit: f32 = floor(p.x / spacing);
    let across: f32 = p.x - (summit + 0.5) * spacing;
    let height: f32 = 0.27 + 0.14 * chance(vec2<f32>(summit, seed)) + 0.09 * abs(summit + 0.5) * spacing;
    let below: f32 = height - abs(across) * 0.85 + 0.03 * peaks(p.x * 24.0, seed) - p.y;
    let crest: f32 = (height - p.y) * (crags(p.y * 22.0, summit + seed) - 0.6) * 0.45;
    return vec2<f32>(below, min(below, across - crest));
}

fn scene(p: vec2<f32>, time: f32) -> Sight {
    var colour: vec3<f32> = mix(rgb(0x17587au), rgb(0x080c26u), smoothstep(0.05, 0.85, p.y));
    colour += 0.62 * curtain(p, time, 0.46, 3.0) + 0.36 * curtain(p * vec2<f32>(-0.8, 1.0), time, 0.62, 11.0).brg;
    let fog: f32 = mist(vec2<f32>(p.x * 3.0 + time * 0.03, p.y * 14.0));
    colour += rgb(0x2a96b4u) * 0.18 * fog * (1.0 - smoothstep(0.1, 0.3, p.y));

    let behind: vec2<f32> = mountains(p, 0.66, 20.0);
    let before: vec2<f32> = mountains(p + vec2<f32>(0.33, 0.05), 0.66, 23.0);
    let shadow: f32 = max(before.y, min(behind.y, -before.x));
    let foothills: f32 = 0.1 + 0.05 * abs(p.x) + 0.1 * peaks(p.x * 3.1, 31.0) - p.y;
    let near: f32 = pines(p, 0.01 + 0.05 * hills(p.x * 2.0, 5.0), 0.024, 40.0);
    return Sight(colour, within(max(max(behind.x, before.x), foothills)) + within(max(shadow, foothills)) + within(near));
}
