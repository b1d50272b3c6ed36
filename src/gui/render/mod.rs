//! The paint callback: uploads a frame's instances to a long-lived buffer, and draws them all at once.

use super::scene::Instance;
use eframe::egui::{PaintCallbackInfo, Rect, Shape};
use eframe::egui_wgpu::{Callback, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use eframe::wgpu;

const LABEL: Option<&str> = Some("blocks");
/// How many instances the buffer holds until a frame needs more.
const FIRST_CAPACITY: usize = 2048;
const CORNERS_PER_INSTANCE: u32 = 4;

/// The shader's `Surface`: the size in pixels of what is drawn on.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Surface {
    width: f32,
    height: f32,
    padding: [f32; 2],
}

/// What stays on the GPU from one frame to the next.
struct Resources {
    pipeline: wgpu::RenderPipeline,
    surface: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    instances: wgpu::Buffer,
}

pub fn install(state: &RenderState) {
    let device = &state.device;
    let pipeline = create_pipeline(device, state.target_format);
    let surface = create_buffer(device, size_of::<Surface>(), wgpu::BufferUsages::UNIFORM);
    let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: LABEL,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[wgpu::BindGroupEntry { binding: 0, resource: surface.as_entire_binding() }],
    });
    let instances = create_buffer(device, FIRST_CAPACITY * size_of::<Instance>(), wgpu::BufferUsages::VERTEX);
    state.renderer.write().callback_resources.insert(Resources { pipeline, surface, bindings, instances });
}

/// `window` is the whole window, in whose pixels the instances are placed.
pub fn shape(window: Rect, instances: Vec<Instance>) -> Shape {
    if instances.is_empty() {
        return Shape::Noop;
    }
    Callback::new_paint_callback(window, Batch { instances }).into()
}

fn create_pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("../../shaders/blocks.wgsl"));
    let instance_layout = wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Unorm8x4, 2 => Float32x4, 3 => Float32],
    };
    let target = wgpu::ColorTargetState {
        format,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        write_mask: wgpu::ColorWrites::ALL,
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: LABEL,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers: &[Some(instance_layout)],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(if format.is_srgb() { "linear_fragment" } else { "gamma_fragment" }),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn create_buffer(device: &wgpu::Device, bytes: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: LABEL,
        size: bytes as u64,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

/// One frame's instances, on their way to the GPU.
struct Batch {
    instances: Vec<Instance>,
}

impl CallbackTrait for Batch {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let Some(resources) = resources.get_mut::<Resources>() else { return Vec::new() };
        let bytes = bytemuck::cast_slice(&self.instances);
        if resources.instances.size() < bytes.len() as u64 {
            resources.instances = create_buffer(device, bytes.len() * 2, wgpu::BufferUsages::VERTEX);
        }
        queue.write_buffer(&resources.instances, 0, bytes);

        let [width, height] = screen.size_in_pixels;
        let surface = Surface { width: width as f32, height: height as f32, padding: [0.0; 2] };
        queue.write_buffer(&resources.surface, 0, bytemuck::bytes_of(&surface));
        Vec::new()
    }

    fn paint(&self, info: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(resources) = resources.get::<Resources>() else { return };
        // The viewport that egui sets comes from points, and can be a pixel short at odd scales.
        let [width, height] = info.screen_size_px;
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        pass.set_pipeline(&resources.pipeline);
        pass.set_bind_group(0, &resources.bindings, &[]);
        pass.set_vertex_buffer(0, resources.instances.slice(..));
        pass.draw(0..CORNERS_PER_INSTANCE, 0..self.instances.len() as u32);
    }
}
