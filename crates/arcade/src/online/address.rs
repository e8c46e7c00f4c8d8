use net::protocol::RoomCode;

/// Where a server is. It takes what people have to hand: `host:port`, a page's or a socket's URL, or an invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// The host, the port and any path, with no slash at the end.
    place: String,
}

impl Address {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['?', '#']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let rest = rest.trim_end_matches('/');
        let place = rest.strip_suffix("/ws").or(rest.strip_suffix("/index.html")).unwrap_or(rest);
        let host = place.split('/').next()?;
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "wss" | "https" => true,
            "ws" | "http" => false,
            // A bare public name will be behind a proxy. A port or a local name will not.
            "" => {
                !host.contains(':')
                    && host.contains('.')
                    && !host.ends_with(".local")
                    && !host.ends_with(|c: char| c.is_ascii_digit())
            }
            _ => return None,
        };
        let is_plain = |sign: u8| sign.is_ascii_alphanumeric() || b"-._~:[]/%".contains(&sign);
        let is_valid = host.starts_with(|c: char| c != ':') && place.len() <= 200 && place.bytes().all(is_plain);
        is_valid.then(|| Self { is_secure, place: place.into() })
    }

    pub fn socket(&self) -> String {
        format!("ws{}://{}/ws", self.secure(), self.place)
    }

    /// `path` starts with a slash.
    pub(crate) fn url(&self, path: &str) -> String {
        format!("http{}://{}{path}", self.secure(), self.place)
    }

    /// Every server has the web game too, so this works for a friend who has nothing installed.
    pub fn invitation(&self, code: RoomCode) -> String {
        self.url(&format!("/?game=world&room={code}"))
    }

    fn secure(&self) -> &str {
        if self.is_secure { "s" } else { "" }
    }
}
