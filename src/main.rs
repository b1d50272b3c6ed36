// Started from the desktop, the game must not bring a console with it.
#![cfg_attr(all(windows, feature = "gui"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    // Started from a terminal, its subcommands should still print there.
    #[cfg(windows)]
    // SAFETY: the call takes no pointers, and simply fails if there is no console to join.
    unsafe {
        windows_sys::Win32::System::Console::AttachConsole(windows_sys::Win32::System::Console::ATTACH_PARENT_PROCESS);
    }
    tuckspin::run()
}
