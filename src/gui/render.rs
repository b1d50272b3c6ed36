//! The paint callback: uploads a frame's instances to a long-lived buffer, and draws them all at once.

use super::scene::Instance;
use eframe::egui::{self, PaintCallbackInfo, Rect};
use eframe::egui_wgpu::{Callback, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use eframe::wgpu;

struct Resources {
    pipeline: wgpu::RenderPipeline,
    target: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    instances: wgpu::Buffer,
}

fn buffer(device: &wgpu::Device, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("blocks"),
        size: size as u64,
        usage,
        mapped_at_creation: false,
    })
}

pub fn install(state: &RenderState) {
    let device = &state.device;
    let module = &device.create_shader_module(wgpu::include_wgsl!("../../shaders/blocks.wgsl"));
    let layout = wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Unorm8x4, 2 => Float32x4, 3 => Float32],
    };
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("blocks"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers: &[Some(layout)],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(if state.target_format.is_srgb() { "linear_fragment" } else { "gamma_fragment" }),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format: state.target_format,
                blend,
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    });
    let target = buffer(device, size_of::<[f32; 4]>(), wgpu::BufferUsages::UNIFORM);
    let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some("blocks"),
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[wgpu::BindGroupEntry { binding: 0, resource: target.as_entire_binding() }],
    });
    let instances = buffer(device, 2048 * size_of::<Instance>(), wgpu::BufferUsages::VERTEX);
    state.renderer.write().callback_resources.insert(Resources { pipeline, target, bindings, instances });
}

/// `window` is the whole window, in whose pixels the instances are placed.
pub fn shape(window: Rect, instances: Vec<Instance>) -> egui::Shape {
    if instances.is_empty() { egui::Shape::Noop } else { Callback::new_paint_callback(window, Draw(instances)).into() }
}

struct Draw(Vec<Instance>);

impl CallbackTrait for Draw {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        if let Some(resources) = resources.get_mut::<Resources>() {
            let (bytes, [width, height]) = (bytemuck::cast_slice(&self.0), screen.size_in_pixels);
            if resources.instances.size() < bytes.len() as u64 {
                resources.instances = buffer(device, bytes.len() * 2, wgpu::BufferUsages::VERTEX);
            }
            queue.write_buffer(&resources.instances, 0, bytes);
            queue.write_buffer(&resources.target, 0, bytemuck::bytes_of(&[width as f32, height as f32, 0.0, 0.0]));
        }
        Vec::new()
    }

    fn paint(&self, info: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        if let Some(resources) = resources.get::<Resources>() {
            // The viewport that egui sets comes from points, and can be a pixel short at odd scales.
            pass.set_viewport(0.0, 0.0, info.screen_size_px[0] as f32, info.screen_size_px[1] as f32, 0.0, 1.0);
            pass.set_pipeline(&resources.pipeline);
            pass.set_bind_group(0, &resources.bindings, &[]);
            pass.set_vertex_buffer(0, resources.instances.slice(..));
            pass.draw(0..4, 0..self.0.len() as u32);
        }
    }
}
