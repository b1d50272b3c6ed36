//! Draws a scene into a small picture, and spreads that over the window.
//!
//! A scene is far too much work for every pixel of a software renderer, and is soft enough not to need it.

use super::pipeline::{self, CORNERS, LABEL, Pipeline, UNIFORM};
use crate::gui::backdrop::{Detail, Weather};
use crate::gui::theme::Scene;
use eframe::wgpu;
use enum_map::EnumMap;
use std::ops::Range;

const SPREAD_SHADER: &[&str] =
    &[include_str!("../../../shaders/output.wgsl"), include_str!("../../../shaders/backdrop.wgsl")];
const BEFORE_EACH_SCENE: &str = include_str!("../../../shaders/scenes/common.wgsl");
const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// As in the scenes' shader.
const EDGE_TEXELS: f32 = 3.0;
/// While only time passes, a coarse picture is redrawn in so many bands, one in each frame.
const BANDS: u32 = 6;
/// The light that a full swell adds by night.
const SWELL_LIGHT: f32 = 0.9;
const RIDGE_SHADE: f32 = 0.28;
const RIDGE_SHADE_BY_DAY: f32 = 0.05;
const MOON_LIGHT: f32 = 0.32;
const MOON_LIGHT_BY_DAY: f32 = 0.08;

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

/// The shader's `Spread`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Spread {
    sharpness: f32,
    ridge_shade: f32,
    moon_light: f32,
    light: f32,
}

impl Spread {
    /// Behind a menu, whatever is furthest from the ground's colour is toned down: by night the moon, by day the ridges.
    fn for_weather(weather: Weather, sharpness: f32) -> Self {
        let boldness = weather.brightness.powi(3);
        if weather.is_day {
            return Self {
                sharpness,
                ridge_shade: RIDGE_SHADE_BY_DAY * boldness,
                moon_light: MOON_LIGHT_BY_DAY,
                light: 1.0,
            };
        }
        let light = 1.0 + SWELL_LIGHT * weather.swell;
        Self { sharpness, ridge_shade: RIDGE_SHADE * light, moon_light: MOON_LIGHT * boldness, light }
    }
}

/// The small picture, for one size of window.
struct Picture {
    window: [u32; 2],
    detail: Detail,
    view: wgpu::TextureView,
    bindings: wgpu::BindGroup,
    shows: Option<Weather>,
    /// The last to be redrawn.
    band: u32,
}

pub struct BackdropPainter {
    /// Each is made when it is first needed, so that the window opens no later for them.
    scenes: EnumMap<Scene, Option<wgpu::RenderPipeline>>,
    weather: wgpu::Buffer,
    weather_layout: wgpu::BindGroupLayout,
    weather_bindings: wgpu::BindGroup,
    spreading: wgpu::RenderPipeline,
    spread: wgpu::Buffer,
    spread_layout: wgpu::BindGroupLayout,
    picture: Option<Picture>,
}

impl BackdropPainter {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let weather = pipeline::buffer(device, size_of::<WeatherUniform>(), wgpu::BufferUsages::UNIFORM);
        let weather_layout = pipeline::layout(device, wgpu::ShaderStages::FRAGMENT, &[UNIFORM]);
        let weather_bindings = pipeline::bind(device, &weather_layout, [weather.as_entire_binding()]);

        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let spread_layout = pipeline::layout(device, wgpu::ShaderStages::FRAGMENT, &[UNIFORM, texture, sampler]);
        let module = &pipeline::shader(device, SPREAD_SHADER);
        let spreading =
            Pipeline { module, name: "backdrop", bindings: &spread_layout, buffers: &[], format, blend: None };
        Self {
            scenes: EnumMap::default(),
            weather,
            weather_layout,
            weather_bindings,
            spreading: spreading.create(device),
            spread: pipeline::buffer(device, size_of::<Spread>(), wgpu::BufferUsages::UNIFORM),
            spread_layout,
            picture: None,
        }
    }

    /// Brings the picture up to date. One that is so already costs nothing.
    pub fn prepare(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        window: [u32; 2],
        weather: Weather,
    ) {
        let kept = self.picture.take().filter(|picture| picture.window == window && picture.detail == weather.detail);
        let mut picture = kept.unwrap_or_else(|| self.new_picture(device, window, weather.detail));
        self.write_uniforms(queue, window, weather);
        // The swell is added as the picture is spread.
        let weather = Weather { swell: 0.0, ..weather };
        let [_, height] = weather.detail.texels_for(window);
        let rows = match picture.shows.replace(weather) {
            Some(shown) if shown == weather => 0..0,
            Some(shown) if weather.detail != Detail::Fine && weather == (Weather { time: weather.time, ..shown }) => {
                picture.band = (picture.band + 1) % BANDS;
                height * picture.band / BANDS..height * (picture.band + 1) / BANDS
            }
            _ => 0..height,
        };
        if !rows.is_empty() {
            self.draw_scenes(device, encoder, &picture, rows, weather);
        }
        self.picture = Some(picture);
    }

    pub fn paint(&self, pass: &mut wgpu::RenderPass) {
        let Some(picture) = &self.picture else { return };
        pass.set_pipeline(&self.spreading);
        pass.set_bind_group(0, &picture.bindings, &[]);
        pass.draw(CORNERS, 0..1);
    }

    fn new_picture(&self, device: &wgpu::Device, window: [u32; 2], detail: Detail) -> Picture {
        let [width, height] = detail.texels_for(window);
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: LABEL,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: PICTURE_FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let view = texture.create_view(&Default::default());
        let filter = if detail == Detail::Console { wgpu::FilterMode::Nearest } else { wgpu::FilterMode::Linear };
        let sampler = wgpu::SamplerDescriptor { mag_filter: filter, min_filter: filter, ..Default::default() };
        let sampler = device.create_sampler(&sampler);
        let resources = [
            self.spread.as_entire_binding(),
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        let bindings = pipeline::bind(device, &self.spread_layout, resources);
        Picture { window, detail, view, bindings, shows: None, band: 0 }
    }

    fn write_uniforms(&self, queue: &wgpu::Queue, window: [u32; 2], weather: Weather) {
        let size = weather.detail.texels_for(window).map(|texels| texels as f32);
        let uniform = WeatherUniform {
            size,
            time: weather.time,
            warmth: weather.warmth,
            brightness: weather.brightness,
            daylight: weather.is_day.into(),
            console: (weather.detail == Detail::Console).into(),
            padding: 0.0,
        };
        queue.write_buffer(&self.weather, 0, bytemuck::bytes_of(&uniform));
        let spread = Spread::for_weather(weather, EDGE_TEXELS * window[1] as f32 / size[1]);
        queue.write_buffer(&self.spread, 0, bytemuck::bytes_of(&spread));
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
        let [width, _] = picture.detail.texels_for(picture.window);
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
                format: PICTURE_FORMAT,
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
