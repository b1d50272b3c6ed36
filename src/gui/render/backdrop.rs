//! Spreads a scene's small picture over the window.

use super::pipeline::{self, CORNERS, Pipeline, SAMPLER, TEXTURE};
use super::scenes::{Picture, ScenePainter};
use crate::gui::backdrop::{Detail, Weather};
use eframe::egui::{Pos2, Rect, vec2};
use eframe::wgpu;
use std::ops::Range;

const SHADER: &[&str] = &[include_str!("../../../shaders/output.wgsl"), include_str!("../../../shaders/backdrop.wgsl")];
// As in the shaders.
const EDGE_TEXELS: f32 = 3.0;
const MESH_CELLS: u32 = 8;
const MESH_CORNERS: Range<u32> = 0..MESH_CELLS * (2 * MESH_CELLS + 4);

/// Two boards with their trays. Any more panes have the whole backdrop behind them.
const MOST_PANES: usize = 6;
/// Each pane can cut every area before it that it crosses.
const MOST_AREAS: usize = (2 * MOST_PANES + 1) * (2 * MOST_PANES + 1);
/// The light that a full swell adds by night.
const SWELL_LIGHT: f32 = 0.9;
const RIDGE_SHADE: f32 = 0.28;
const RIDGE_SHADE_BY_DAY: f32 = 0.05;
const MOON_LIGHT: f32 = 0.32;
const MOON_LIGHT_BY_DAY: f32 = 0.08;

/// The shader's `Area`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Area {
    /// Left, top, right and bottom, as shares of the window.
    rect: [f32; 4],
    spread: Spread,
}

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

/// A picture, bound for spreading.
struct Source {
    picture: Picture,
    detail: Detail,
    bindings: wgpu::BindGroup,
}

pub struct BackdropPainter {
    scenes: ScenePainter,
    layout: wgpu::BindGroupLayout,
    open: wgpu::RenderPipeline,
    veiled: wgpu::RenderPipeline,
    /// Those in the open, and then those behind panes.
    areas: wgpu::Buffer,
    open_areas: Range<u32>,
    veiled_areas: Range<u32>,
    source: Option<Source>,
}

impl BackdropPainter {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let layout = pipeline::layout(device, wgpu::ShaderStages::VERTEX_FRAGMENT, &[TEXTURE, SAMPLER]);
        let module = &pipeline::shader(device, SHADER);
        let buffers = &[Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Area>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
        })];
        let named = |name| Pipeline { module, name, bindings: &layout, buffers, format, blend: None }.create(device);
        Self {
            scenes: ScenePainter::new(device),
            open: named("open"),
            veiled: named("veiled"),
            layout,
            areas: pipeline::buffer(device, MOST_AREAS * size_of::<Area>(), wgpu::BufferUsages::VERTEX),
            open_areas: 0..0,
            veiled_areas: 0..0,
            source: None,
        }
    }

    /// `window` and `panes` are in pixels.
    pub fn prepare(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        window: [u32; 2],
        weather: Weather,
        panes: &[Rect],
    ) {
        let size = weather.detail.texels_for(window);
        let kept = self.source.take().filter(|source| source.picture.size == size && source.detail == weather.detail);
        let mut source = kept.unwrap_or_else(|| self.new_source(device, size, weather.detail));
        self.scenes.update(device, queue, encoder, &mut source.picture, weather);
        self.source = Some(source);

        let window = Rect::from_min_size(Pos2::ZERO, vec2(window[0] as f32, window[1] as f32));
        let panes = if weather.detail == Detail::Fine { &[] } else { &panes[..panes.len().min(MOST_PANES)] };
        let open = panes
            .iter()
            .fold(vec![window], |areas, &pane| areas.into_iter().flat_map(|area| around(area, pane)).collect());
        let spread = Spread::for_weather(weather, EDGE_TEXELS * window.height() / size[1] as f32);
        let area = |rect: &Rect| {
            let start = rect.min.to_vec2() / window.size();
            let end = rect.max.to_vec2() / window.size();
            Area { rect: [start.x, start.y, end.x, end.y], spread }
        };
        let areas: Vec<Area> = open.iter().chain(panes).map(area).collect();
        queue.write_buffer(&self.areas, 0, bytemuck::cast_slice(&areas));
        self.open_areas = 0..open.len() as u32;
        self.veiled_areas = open.len() as u32..areas.len() as u32;
    }

    pub fn paint(&self, pass: &mut wgpu::RenderPass) {
        let Some(source) = &self.source else { return };
        pass.set_bind_group(0, &source.bindings, &[]);
        pass.set_vertex_buffer(0, self.areas.slice(..));
        pass.set_pipeline(&self.open);
        pass.draw(CORNERS, self.open_areas.clone());
        pass.set_pipeline(&self.veiled);
        pass.draw(MESH_CORNERS, self.veiled_areas.clone());
    }

    fn new_source(&self, device: &wgpu::Device, size: [u32; 2], detail: Detail) -> Source {
        let picture = Picture::new(device, size);
        let filter = if detail == Detail::Console { wgpu::FilterMode::Nearest } else { wgpu::FilterMode::Linear };
        let sampler = pipeline::sampler(device, filter);
        let resources = [wgpu::BindingResource::TextureView(&picture.view), wgpu::BindingResource::Sampler(&sampler)];
        let bindings = pipeline::bind(device, &self.layout, resources);
        Source { picture, detail, bindings }
    }
}

/// What is left of an area when a hole is cut out of it.
fn around(area: Rect, hole: Rect) -> Vec<Rect> {
    let hole = hole.intersect(area);
    if !hole.is_positive() {
        return vec![area];
    }
    let over_and_under = Rect::from_x_y_ranges(hole.x_range(), area.y_range());
    let sides = [
        area.with_max_x(hole.left()),
        area.with_min_x(hole.right()),
        over_and_under.with_max_y(hole.top()),
        over_and_under.with_min_y(hole.bottom()),
    ];
    sides.into_iter().filter(Rect::is_positive).collect()
}
