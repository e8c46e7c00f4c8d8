//! The hello and the welcome, whatever their version. Sessions and servers use these, and never a version's own types.
//!
//! A new version is a module beside [`v2`], an arm in each `encode` and `decode` here, and a private field for
//! whatever it adds, which the older versions fill with the value that they imply.

use games::world::party;
use games::world::roam::{self, Tuning, World};
use games::{Game, Mode};

use super::{
    Attire, Attires, Farewell, HELLO_TAG, JoinRequest, NEWEST_VERSION, ToClient, ToServer, VERSION, Welcome, decode,
    encode, v2,
};

/// Protocol 1 names no rules, and always means these.
const FIRST_RULES: u8 = 1;

/// A client's first message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hello {
    version: u16,
    request: JoinRequest,
    newest_rules: u8,
    attire: Attire,
    newest_party_rules: u8,
    wants_party: bool,
}

/// A server's answer to a [`Hello`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Admission {
    rules: u8,
    welcome: Welcome,
}

impl Hello {
    /// In the newest version, with the newest rules of this build.
    pub fn new(request: JoinRequest) -> Self {
        Self { version: NEWEST_VERSION, newest_rules: World::RULES.len() as u8, ..Self::first(request) }
    }

    /// Version 1 has no Party, and asks for Roam.
    pub fn knowing_party(self, is_wanted: bool) -> Self {
        Self { newest_party_rules: party::MODE.newest_rules, wants_party: is_wanted, ..self }
    }

    pub fn knows_party(self) -> bool {
        self.newest_party_rules > 0
    }

    /// Of a public or a new room.
    pub fn mode(self) -> &'static Mode {
        if self.wants_party { &party::MODE } else { &roam::MODE }
    }

    /// The client knows every version of this mode's rules from 1 to this.
    pub fn known_rules(self, mode: &Mode) -> u8 {
        if mode == &party::MODE { self.newest_party_rules } else { self.newest_rules }
    }

    /// The same request in the version before, if there is one.
    pub fn older(self) -> Option<Self> {
        (self.version == v2::VERSION).then(|| Self::first(self.request))
    }

    pub fn with_request(self, request: JoinRequest) -> Self {
        Self { request, ..self }
    }

    /// Version 1 has no room for it, and leaves it out.
    pub fn with_attire(self, attire: Attire) -> Self {
        Self { attire, ..self }
    }

    pub fn attire(self) -> Attire {
        self.attire
    }

    /// The message that tells this client what each seat wears, if its version has one.
    pub fn tell_attires(self, attires: Attires) -> Option<Vec<u8>> {
        (self.version >= v2::VERSION).then(|| v2::Dressed(attires).encode())
    }

    pub fn takes_compact_updates(self) -> bool {
        self.version >= v2::VERSION
    }

    pub fn knows_pace(self) -> bool {
        self.version >= v2::VERSION
    }

    pub fn version(self) -> u16 {
        self.version
    }

    pub fn request(self) -> JoinRequest {
        self.request
    }

    /// The client knows every version of World's rules from 1 to this.
    pub fn newest_rules(self) -> u8 {
        self.newest_rules
    }

    pub fn encode(self) -> Vec<u8> {
        let Self { version, request, newest_rules, attire, newest_party_rules, wants_party } = self;
        match version {
            VERSION => encode(&ToServer::Hello { version, wish: request }),
            _ => v2::Hello { request, newest_rules, attire, newest_party_rules, wants_party }.encode(),
        }
    }

    /// `OtherVersion` for an unreadable hello of any version but 1, and `Malformed` for anything else unreadable.
    pub fn decode(bytes: &[u8]) -> Result<Self, Farewell> {
        match postcard::take_from_bytes::<(u8, u16)>(bytes) {
            Ok(((HELLO_TAG, VERSION), rest)) => decode(rest).map(Self::first).ok_or(Farewell::Malformed),
            Ok(((HELLO_TAG, version), _)) => {
                let v2::Hello { request, newest_rules, attire, newest_party_rules, wants_party } =
                    v2::Hello::decode(bytes).ok_or(Farewell::OtherVersion)?;
                Ok(Self { version, request, newest_rules, attire, newest_party_rules, wants_party })
            }
            _ => Err(Farewell::Malformed),
        }
    }

    fn first(request: JoinRequest) -> Self {
        let attire = Attire::default();
        Self { version: VERSION, request, newest_rules: FIRST_RULES, attire, newest_party_rules: 0, wants_party: false }
    }
}

impl Admission {
    pub fn new(rules: u8, welcome: Welcome) -> Self {
        Self { rules, welcome }
    }

    /// The version of World's rules that the room runs.
    pub fn rules(&self) -> u8 {
        self.rules
    }

    /// `None` if this build does not know the room's rules.
    pub fn tuning(&self) -> Option<&'static Tuning> {
        World::rules(self.rules)
    }

    pub fn into_welcome(self) -> Welcome {
        self.welcome
    }

    /// In the version of the hello that it answers. The caller has checked that the client knows the rules.
    pub fn encode(self, hello: Hello) -> Vec<u8> {
        match hello.version {
            VERSION => encode(&ToClient::Welcome(Box::new(self.welcome))),
            _ => v2::Welcome { rules: self.rules, welcome: self.welcome }.encode(),
        }
    }

    /// Reads a welcome of any version.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        match decode(bytes) {
            Some(ToClient::Welcome(welcome)) => Some(Self::new(FIRST_RULES, *welcome)),
            _ => v2::Welcome::decode(bytes).map(|v2::Welcome { rules, welcome }| Self::new(rules, welcome)),
        }
    }
}
