//! A file in memory, as tower-http reads one.

use std::future::{Ready, ready};
use std::io::{self, Cursor, SeekFrom};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{File, Metadata};

#[derive(Clone)]
pub struct Stored {
    bytes: Cursor<Bytes>,
    /// `None` for a folder.
    modified: Option<SystemTime>,
}

impl Stored {
    pub fn file(bytes: Vec<u8>, modified: SystemTime) -> Self {
        Self { bytes: Cursor::new(bytes.into()), modified: Some(modified) }
    }

    pub fn folder() -> Self {
        Self { bytes: Cursor::default(), modified: None }
    }
}

impl Metadata for Stored {
    fn is_dir(&self) -> bool {
        self.modified.is_none()
    }

    fn modified(&self) -> io::Result<SystemTime> {
        self.modified.ok_or(io::ErrorKind::IsADirectory.into())
    }

    fn len(&self) -> u64 {
        self.bytes.get_ref().len() as u64
    }
}

impl File for Stored {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Stored {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(cx, buffer)
    }
}

impl AsyncSeek for Stored {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(cx)
    }
}
