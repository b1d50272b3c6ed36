//! The man page and shell completions, made from the same definitions as `--help`.

use super::Arguments;
use super::output::{Outcome, write};
use clap::CommandFactory;

pub fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tuckspin", &mut script);
    write(&script)
}

/// One page, with a section for each command in place of links to pages that don't exist.
pub fn page() -> Outcome {
    let mut command = Arguments::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    let man = clap_mangen::Man::new(command.clone()).section("6");
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    command.build();
    page.extend(b".SH COMMANDS\n");
    for subcommand in command.get_subcommands_mut() {
        let help = as_roff(&subcommand.render_help().to_string());
        page.extend(format!(".SS {}\n.nf\n{help}.fi\n", subcommand.get_name()).bytes());
    }
    write(&page)
}

fn as_roff(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-").replace('…', "...")
}
