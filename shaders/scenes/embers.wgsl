// A volcano that lights its own smoke.

const SUMMIT: f32 = 0.47;

fn scene(p: vec2<f32>, time: f32) -> Sight {
    let from_crater: vec2<f32> = p - vec2<f32>(beside_board(0.7), SUMMIT);
    let smoke: f32 = clouds(vec2<f32>(p.x * 3.2 + time * 0.03, p.y * 4.4 - time * 0.07) + 0.6 * mist(p * 4.0));
    let off_plume: f32 = (from_crater.x + 0.7 * from_crater.y * from_crater.y) / (0.06 + 0.55 * abs(from_crater.y));
    let plume: f32 = exp(-off_plume * off_plume) * smoothstep(-0.03, 0.03, from_crater.y);

    var colour: vec3<f32> = mix(rgb(0x5e2012u), rgb(0x140a14u), smoothstep(0.1, 0.9, p.y));
    colour += rgb(0xc8461eu) * smoke * smoke * (0.3 + 0.8 * plume);
    colour += rgb(0xff9632u) * 0.5 * light_around(from_crater * vec2<f32>(0.8, 1.0), 0.15);

    let rough: f32 = 0.035 * peaks(p.x * 14.0, 2.0);
    let cone: f32 = min(SUMMIT + 0.1 - 0.62 * pow(abs(from_crater.x) + 0.001, 0.62), SUMMIT - 0.02) + rough;
    let far: f32 = within(max(cone, 0.16 + 0.2 * peaks(p.x * 3.6, 17.0)) - p.y);
    let middle: f32 = within(0.08 + 0.14 * peaks(p.x * 4.4, 26.0) - p.y);
    let near: f32 = within(0.01 + 0.09 * peaks(p.x * 6.0, 35.0) - p.y);

    let downhill: f32 = max(-from_crater.y, 0.001);
    let course: f32 = from_crater.x / (0.05 + downhill) + 0.3 * hills(downhill * 22.0, 6.0);
    let lava: f32 = smoothstep(0.72, 1.0, hills(course * 5.0, 1.0)) * exp(-downhill * 9.0) * far * (1.0 - middle);
    colour += rgb(0xff7828u) * lava * light_around(from_crater, 0.35) * (0.6 + 0.4 * hills(downhill * 18.0 - time * 0.25, 9.0));
    return Sight(colour, far + middle + near);
}
