//! Uploads a frame's instances together, and draws each run of one material at once.

use super::pipeline::{self, CORNERS, Pipeline, SAMPLER, TEXTURE, UNIFORM};
use crate::gui::scene::{Canvas, Instance, Layer, Material};
use crate::gui::theme::{Shading, all_shading};
use eframe::wgpu;
use enum_map::EnumMap;

const SHADER: &[&str] = &[
    include_str!("../../../shaders/output.wgsl"),
    include_str!("../../../shaders/shapes.wgsl"),
    include_str!("../../../shaders/blocks.wgsl"),
    include_str!("../../../shaders/letters.wgsl"),
];
/// As in the shader.
const MOST_SKINS: usize = 16;
/// How many instances the buffer holds until a frame needs more.
const FIRST_CAPACITY: usize = 2048;

/// The shader's `Surface`: the sizes in pixels of what is drawn on, and of the atlas.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Surface {
    size: [f32; 2],
    atlas_size: [f32; 2],
}

/// The bindings for one atlas. egui replaces its atlas when it needs a larger one.
struct Bound {
    atlas: wgpu::Texture,
    bindings: wgpu::BindGroup,
}

pub struct InstancePainter {
    pipelines: EnumMap<Material, wgpu::RenderPipeline>,
    surface: wgpu::Buffer,
    skins: wgpu::Buffer,
    layout: wgpu::BindGroupLayout,
    bound: Bound,
    /// The back layer's, and then the front layer's.
    instances: wgpu::Buffer,
}

impl Bound {
    fn new(
        device: &wgpu::Device,
        layout: &wgpu::BindGroupLayout,
        uniforms: [&wgpu::Buffer; 2],
        atlas: wgpu::Texture,
    ) -> Self {
        let [surface, skins] = uniforms.map(wgpu::Buffer::as_entire_binding);
        let view = atlas.create_view(&Default::default());
        let sampler = pipeline::sampler(device, wgpu::FilterMode::Linear);
        let resources =
            [surface, skins, wgpu::BindingResource::TextureView(&view), wgpu::BindingResource::Sampler(&sampler)];
        Self { bindings: pipeline::bind(device, layout, resources), atlas }
    }
}

impl InstancePainter {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let surface = pipeline::buffer(device, size_of::<Surface>(), wgpu::BufferUsages::UNIFORM);
        let skins = pipeline::buffer(device, MOST_SKINS * size_of::<Shading>(), wgpu::BufferUsages::UNIFORM);
        queue.write_buffer(&skins, 0, bytemuck::cast_slice(&all_shading()));
        let layout =
            pipeline::layout(device, wgpu::ShaderStages::VERTEX_FRAGMENT, &[UNIFORM, UNIFORM, TEXTURE, SAMPLER]);
        // There is no atlas until the first frame has been drawn.
        let bound = Bound::new(device, &layout, [&surface, &skins], pipeline::texture(device, [1, 1]));

        let module = &pipeline::shader(device, SHADER);
        let buffers = &[Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                0 => Float32x4, 1 => Float32x4, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Float32x4, 5 => Uint8x4,
                6 => Uint16x4
            ],
        })];
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipelines = EnumMap::from_fn(|material: Material| {
            Pipeline { module, name: material.into(), bindings: &layout, buffers, format, blend }.create(device)
        });
        let instances = pipeline::buffer(device, FIRST_CAPACITY * size_of::<Instance>(), wgpu::BufferUsages::VERTEX);
        Self { pipelines, surface, skins, layout, bound, instances }
    }

    pub fn follow_atlas(&mut self, device: &wgpu::Device, atlas: &wgpu::Texture) {
        if self.bound.atlas != *atlas {
            self.bound = Bound::new(device, &self.layout, [&self.surface, &self.skins], atlas.clone());
        }
    }

    pub fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, [width, height]: [u32; 2], canvas: &Canvas) {
        let back: &[u8] = bytemuck::cast_slice(canvas.instances(Layer::Back));
        let front: &[u8] = bytemuck::cast_slice(canvas.instances(Layer::Front));
        let bytes = back.len() + front.len();
        if self.instances.size() < bytes as u64 {
            self.instances = pipeline::buffer(device, bytes * 2, wgpu::BufferUsages::VERTEX);
        }
        queue.write_buffer(&self.instances, 0, &[back, front].concat());

        let atlas = &self.bound.atlas;
        let surface =
            Surface { size: [width as f32, height as f32], atlas_size: [atlas.width() as f32, atlas.height() as f32] };
        queue.write_buffer(&self.surface, 0, bytemuck::bytes_of(&surface));
    }

    pub fn paint(&self, pass: &mut wgpu::RenderPass, canvas: &Canvas, layer: Layer) {
        pass.set_bind_group(0, &self.bound.bindings, &[]);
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
