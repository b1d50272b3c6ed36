//! Chooses the graphics device, and keeps what is learnt of it: how it can present, and whether it has been lost.

use eframe::egui_wgpu::{WgpuSetup, WgpuSetupCreateNew};
use eframe::wgpu::{Adapter, Device, DeviceLostReason, DeviceType, PowerPreference, PresentMode, Surface};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// Clones share what they know.
#[derive(Clone, Default)]
pub struct Gpu {
    present_modes: Arc<OnceLock<Vec<PresentMode>>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// The choice of adapter is ours only because eframe shows the window's surface nowhere else.
    pub fn setup(&self) -> WgpuSetup {
        let gpu = self.clone();
        let choose = move |adapters: &[Adapter], surface: Option<&Surface>| {
            gpu.choose(adapters, surface).ok_or_else(|| "no graphics device can draw in it".to_owned())
        };
        let usual = WgpuSetupCreateNew::without_display_handle();
        WgpuSetupCreateNew { native_adapter_selector: Some(Arc::new(choose)), ..usual }.into()
    }

    pub fn present_modes(&self) -> &[PresentMode] {
        self.present_modes.get().map_or(&[], Vec::as_slice)
    }

    pub fn watch(&self, device: &Device) {
        let is_lost = self.is_lost.clone();
        device.set_device_lost_callback(move |reason, _| {
            if reason != DeviceLostReason::Destroyed {
                is_lost.store(true, Relaxed);
            }
        });
    }

    /// As when its driver resets, or it is unplugged. Nothing can be drawn after that.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Relaxed)
    }

    fn choose(&self, adapters: &[Adapter], surface: Option<&Surface>) -> Option<Adapter> {
        let surface = surface?;
        // Falling blocks are no reason to wake a laptop's second GPU.
        let preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let able = adapters.iter().filter(|adapter| adapter.is_surface_supported(surface));
        let adapter = able.min_by_key(|adapter| rank(adapter.get_info().device_type, preference))?;
        self.present_modes.get_or_init(|| surface.get_capabilities(adapter).present_modes);
        Some(adapter.clone())
    }
}

/// The lowest is chosen, and among equals the first.
fn rank(kind: DeviceType, preference: PowerPreference) -> Option<usize> {
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other, VirtualGpu};
    let order = match preference {
        PowerPreference::LowPower => [IntegratedGpu, DiscreteGpu, Other, VirtualGpu, Cpu],
        PowerPreference::HighPerformance => [DiscreteGpu, IntegratedGpu, Other, VirtualGpu, Cpu],
        PowerPreference::None => return None,
    };
    order.iter().position(|&ranked| ranked == kind)
}

#[cfg(test)]
mod tests {
    use super::*;
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu};

    #[test]
    fn low_power_is_the_integrated_gpu_and_never_software_while_there_is_hardware() {
        let chosen =
            |kinds: &[DeviceType], preference| kinds.iter().copied().min_by_key(|&kind| rank(kind, preference));
        let laptop = [Cpu, DiscreteGpu, IntegratedGpu];
        assert_eq!(chosen(&laptop, PowerPreference::LowPower), Some(IntegratedGpu));
        assert_eq!(chosen(&laptop, PowerPreference::HighPerformance), Some(DiscreteGpu));
        assert_eq!(chosen(&[Cpu, DiscreteGpu], PowerPreference::LowPower), Some(DiscreteGpu));
    }
}
