// Goes before each shader that draws on the window.

// Set for a surface that converts from linear light, which our colours are not in.
override IS_LINEAR: bool = false;
const GAMMA: f32 = 2.2;

fn for_surface(colour: vec4<f32>) -> vec4<f32> {
    if IS_LINEAR {
        return vec4<f32>(pow(max(colour.rgb, vec3<f32>(0.0)), vec3<f32>(GAMMA)), colour.a);
    }
    return colour;
}
