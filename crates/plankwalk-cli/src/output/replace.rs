//! Replaces a file in one step, so that a failed or interrupted run leaves the old one whole.

use crate::abrupt;
use crate::failure::Failure;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub fn folder_of(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Whether `path` names a stream that the shell has opened, which may lead to a regular file.
pub fn is_open_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|stream| path.starts_with(stream))
}

/// Lets `write` fill a draft beside the file, and then renames the draft. A symbolic link stays
/// a link, and a file keeps its permissions.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&File) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let path = link_target(path);
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.is_some() {
        // Renaming would get around a file's write protection.
        File::options().append(true).open(&path)?;
    }
    let _caught = abrupt::catch_stops();
    let replaced = write_and_rename(&path, permissions, write);
    abrupt::set_draft(None);
    replaced
}

fn write_and_rename(
    path: &Path,
    permissions: Option<fs::Permissions>,
    write: impl FnOnce(&File) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let draft = tempfile::Builder::new()
        .prefix(".plankwalk-")
        .make_in(folder_of(path), |draft| {
            abrupt::set_draft(Some(draft));
            File::create_new(draft)
        });
    // The error's own text names the draft, which the user never asked for.
    let draft = draft.map_err(|error| io::Error::from(error.kind()))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    write(draft.as_file())?;
    draft.persist(path).map_err(|failed| failed.error)?;
    Ok(())
}

/// Where a chain of links ends, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS);
    chain.last().unwrap_or_default()
}
