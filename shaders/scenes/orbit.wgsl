// A ringed planet before a nebula, seen from a moon.

const PLANET_RADIUS: f32 = 0.15;

fn scene(p: vec2<f32>, time: f32) -> Sight {
    let drift: vec2<f32> = vec2<f32>(time * 0.012, 0.0);
    let slanted: vec2<f32> = vec2<f32>(0.8 * p.x - 0.6 * p.y, 0.6 * p.x + 0.8 * p.y);
    let swirl: vec2<f32> = vec2<f32>(mist(p * 5.1 - drift * 2.0), mist(p * 4.3 + 9.0));
    let gas: f32 = clouds(slanted * vec2<f32>(3.0, 4.6) + drift + 0.8 * swirl);
    let from_band: f32 = p.y - 0.58 + 0.28 * p.x;
    let band: f32 = exp(-from_band * from_band * 9.0);
    var colour: vec3<f32> = mix(rgb(0x231a5cu), rgb(0x08071eu), smoothstep(0.0, 0.6, p.y));
    colour += mix(rgb(0xd23ca0u), rgb(0x2878ffu), smoothstep(-0.7, 0.6, p.x + gas - 0.5)) * gas * gas * (0.15 + 0.85 * band);

    let from_planet: vec2<f32> = p - vec2<f32>(beside_board(0.7), 0.7);
    let tilted: vec2<f32> = vec2<f32>(dot(from_planet, vec2<f32>(0.94, 0.34)), dot(from_planet, vec2<f32>(-0.34, 0.94)));
    let planet: f32 = within(PLANET_RADIUS - length(from_planet));
    let sunlit: f32 = smoothstep(-1.0, 0.9, dot(from_planet, vec2<f32>(-0.7, 0.7)) / PLANET_RADIUS);
    let belts: vec3<f32> = mix(rgb(0x5a46a0u), rgb(0x96649bu), hills(tilted.y * 42.0 + 0.3 * sin(tilted.x * 20.0 + time * 0.1), 5.0));
    colour = mix(colour, belts * (0.16 + 0.8 * sunlit), planet);

    let around: f32 = length(tilted * vec2<f32>(1.0, 4.2)) / PLANET_RADIUS;
    let rings: f32 = smoothstep(1.25, 1.4, around) * (1.0 - smoothstep(1.85, 2.05, around)) * (0.7 + 0.3 * sin(around * 17.0));
    colour = mix(colour, rgb(0x8c78b4u) * (1.0 - 0.3 * planet), rings * 0.6 * (1.0 - planet * step(0.0, tilted.y)));

    let curve: f32 = 0.06 * p.x * p.x;
    let far: f32 = within(0.13 - curve + 0.09 * peaks(p.x * 5.0, 3.0) - p.y);
    let middle: f32 = within(0.08 - curve + 0.05 * peaks(p.x * 4.0, 12.0) - p.y);
    return Sight(colour, far + middle - planet);
}
