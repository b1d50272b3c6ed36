//! Uploads a frame's instances together, and draws each run of one material at once.

use super::pipeline::{self, CORNERS, Pipeline, UNIFORM};
use crate::gui::scene::{Canvas, Instance, Layer, Material};
use crate::gui::theme::{Shading, all_shading};
use eframe::wgpu;
use enum_map::EnumMap;

const SHADER: &[&str] = &[
    include_str!("../../../shaders/output.wgsl"),
    include_str!("../../../shaders/shapes.wgsl"),
    include_str!("../../../shaders/blocks.wgsl"),
];
/// As in the shader.
const MOST_SKINS: usize = 16;
/// How many instances the buffer holds until a frame needs more.
const FIRST_CAPACITY: usize = 2048;

/// The shader's `Surface`: the size in pixels of what is drawn on.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Surface {
    width: f32,
    height: f32,
    padding: [f32; 2],
}

pub struct InstancePainter {
    pipelines: EnumMap<Material, wgpu::RenderPipeline>,
    surface: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    /// The back layer's, and then the front layer's.
    instances: wgpu::Buffer,
}

impl InstancePainter {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let surface = pipeline::buffer(device, size_of::<Surface>(), wgpu::BufferUsages::UNIFORM);
        let skins = pipeline::buffer(device, MOST_SKINS * size_of::<Shading>(), wgpu::BufferUsages::UNIFORM);
        queue.write_buffer(&skins, 0, bytemuck::cast_slice(&all_shading()));
        let layout = &pipeline::layout(device, wgpu::ShaderStages::VERTEX, &[UNIFORM, UNIFORM]);
        let bindings = pipeline::bind(device, layout, [surface.as_entire_binding(), skins.as_entire_binding()]);

        let module = &pipeline::shader(device, SHADER);
        let buffers = &[Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                0 => Float32x4, 1 => Float32x4, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Float32x4, 5 => Uint8x4
            ],
        })];
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipelines = EnumMap::from_fn(|material: Material| {
            Pipeline { module, name: material.into(), bindings: layout, buffers, format, blend }.create(device)
        });
        let instances = pipeline::buffer(device, FIRST_CAPACITY * size_of::<Instance>(), wgpu::BufferUsages::VERTEX);
        Self { pipelines, surface, bindings, instances }
    }

    pub fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, [width, height]: [u32; 2], canvas: &Canvas) {
        let back: &[u8] = bytemuck::cast_slice(canvas.instances(Layer::Back));
        let front: &[u8] = bytemuck::cast_slice(canvas.instances(Layer::Front));
        let bytes = back.len() + front.len();
        if self.instances.size() < bytes as u64 {
            self.instances = pipeline::buffer(device, bytes * 2, wgpu::BufferUsages::VERTEX);
        }
        queue.write_buffer(&self.instances, 0, &[back, front].concat());

        let surface = Surface { width: width as f32, height: height as f32, padding: [0.0; 2] };
        queue.write_buffer(&self.surface, 0, bytemuck::bytes_of(&surface));
    }

    pub fn paint(&self, pass: &mut wgpu::RenderPass, canvas: &Canvas, layer: Layer) {
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        let mut first = match layer {
            Layer::Back => 0,
            Layer::Front => canvas.instances(Layer::Back).len() as u32,
        };
        for run in canvas.instances(layer).chunk_by(|one, next| one.material() == next.material()) {
            let end = first + run.len() as u32;
            pass.set_pipeline(&self.pipelines[run[0].material()]);
            pass.draw(CORNERS, first..end);
            first = end;
        }
    }
}
