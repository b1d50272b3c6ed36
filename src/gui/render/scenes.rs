//! Draws a scene into a small picture.
//!
//! A scene is far too much work for every pixel of a software renderer, and is soft enough not to need it.

use super::pipeline::{self, CORNERS, LABEL, Pipeline, TEXTURE_FORMAT, UNIFORM};
use crate::gui::backdrop::{Detail, Weather};
use crate::gui::theme::Scene;
use eframe::wgpu;
use enum_map::EnumMap;
use std::ops::Range;

const BEFORE_EACH_SCENE: &str = include_str!("../../../shaders/scenes/common.wgsl");
/// While only time passes, a coarse picture is redrawn in so many bands, one in each frame.
const BANDS: u32 = 10;

/// The scenes' `Weather`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct WeatherUniform {
    size: [f32; 2],
    time: f32,
    warmth: f32,
    brightness: f32,
    daylight: f32,
    console: f32,
    padding: f32,
}

pub struct Picture {
    /// In texels.
    pub size: [u32; 2],
    pub view: wgpu::TextureView,
    shows: Option<Weather>,
    /// The last to be redrawn.
    band: u32,
}

impl Picture {
    pub fn new(device: &wgpu::Device, size: [u32; 2]) -> Self {
        Self { size, view: pipeline::texture(device, size).create_view(&Default::default()), shows: None, band: 0 }
    }

    /// The rows to redraw, after which it counts as showing this weather.
    fn take_stale_rows(&mut self, weather: Weather) -> Range<u32> {
        let [_, height] = self.size;
        // The swell is added as the picture is spread.
        let weather = Weather { swell: 0.0, ..weather };
        match self.shows.replace(weather) {
            Some(shown) if shown == weather => 0..0,
            Some(shown) if weather.detail != Detail::Fine && weather == (Weather { time: weather.time, ..shown }) => {
                self.band = (self.band + 1) % BANDS;
                height * self.band / BANDS..height * (self.band + 1) / BANDS
            }
            _ => 0..height,
        }
    }
}

pub struct ScenePainter {
    /// Each is made when it is first needed, so that the window opens no later for them.
    scenes: EnumMap<Scene, Option<wgpu::RenderPipeline>>,
    weather: wgpu::Buffer,
    weather_layout: wgpu::BindGroupLayout,
    weather_bindings: wgpu::BindGroup,
}

impl ScenePainter {
    pub fn new(device: &wgpu::Device) -> Self {
        let weather = pipeline::buffer(device, size_of::<WeatherUniform>(), wgpu::BufferUsages::UNIFORM);
        let weather_layout = pipeline::layout(device, wgpu::ShaderStages::FRAGMENT, &[UNIFORM]);
        let weather_bindings = pipeline::bind(device, &weather_layout, [weather.as_entire_binding()]);
        Self { scenes: EnumMap::default(), weather, weather_layout, weather_bindings }
    }

    /// Brings a picture up to date. One that is so already costs nothing.
    pub fn update(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        picture: &mut Picture,
        weather: Weather,
    ) {
        let rows = picture.take_stale_rows(weather);
        let has_more_to_prepare = weather.may_rehearse && self.scenes.values().any(Option::is_none);
        if rows.is_empty() && !has_more_to_prepare {
            return;
        }
        let uniform = WeatherUniform {
            size: picture.size.map(|texels| texels as f32),
            time: weather.time,
            warmth: weather.warmth,
            brightness: weather.brightness,
            daylight: weather.is_day.into(),
            console: (weather.detail == Detail::Console).into(),
            padding: 0.0,
        };
        queue.write_buffer(&self.weather, 0, bytemuck::bytes_of(&uniform));
        self.draw_scenes(device, encoder, picture, rows, weather);
    }

    fn draw_scenes(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        picture: &Picture,
        rows: Range<u32>,
        weather: Weather,
    ) {
        let view = &picture.view;
        let [width, _] = picture.size;
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: LABEL,
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            ..Default::default()
        });
        pass.set_bind_group(0, &self.weather_bindings, &[]);
        pass.set_scissor_rect(0, rows.start, width, rows.end - rows.start);
        self.draw_scene(device, &mut pass, weather.scene, 1.0);
        if let Some(fading) = weather.fading {
            self.draw_scene(device, &mut pass, fading.scene, fading.opacity);
        }
        // A driver compiles a shader when it first draws with it, which must not be in the middle of play.
        let unused = self.scenes.iter().find(|(_, pipeline)| pipeline.is_none());
        if weather.may_rehearse
            && let Some((scene, _)) = unused
        {
            pass.set_scissor_rect(0, 0, 1, 1);
            self.draw_scene(device, &mut pass, scene, 0.0);
        }
    }

    fn draw_scene(&mut self, device: &wgpu::Device, pass: &mut wgpu::RenderPass, scene: Scene, opacity: f32) {
        let pipeline = self.scenes[scene].get_or_insert_with(|| {
            let by_opacity = wgpu::BlendComponent {
                src_factor: wgpu::BlendFactor::Constant,
                dst_factor: wgpu::BlendFactor::OneMinusConstant,
                operation: wgpu::BlendOperation::Add,
            };
            let pipeline = Pipeline {
                module: &pipeline::shader(device, &[BEFORE_EACH_SCENE, scene.style().shader]),
                name: "scene",
                bindings: &self.weather_layout,
                buffers: &[],
                format: TEXTURE_FORMAT,
                blend: Some(wgpu::BlendState { color: by_opacity, alpha: by_opacity }),
            };
            pipeline.create(device)
        });
        let opacity = f64::from(opacity);
        pass.set_pipeline(pipeline);
        pass.set_blend_constant(wgpu::Color { r: opacity, g: opacity, b: opacity, a: opacity });
        pass.draw(CORNERS, 0..1);
    }
}
