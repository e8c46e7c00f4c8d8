//! From Android 17 on, an app reaches the local network only if the player allows it. The question is put when a
//! friend's host is first joined, where its reason is plain.

use std::net::IpAddr;

use tauri::Url;

#[cfg(target_os = "android")]
static PLUGIN: std::sync::OnceLock<tauri::plugin::PluginHandle<tauri::Wry>> = std::sync::OnceLock::new();

/// Its other half is installers/LocalNetworkPlugin.kt.
#[cfg(target_os = "android")]
pub fn plugin() -> tauri::plugin::TauriPlugin<tauri::Wry> {
    tauri::plugin::Builder::<tauri::Wry>::new("local-network")
        .setup(|_, api| {
            PLUGIN.set(api.register_android_plugin("games.emojiarcade.arcade", "LocalNetworkPlugin")?).ok();
            Ok(())
        })
        .build()
}

/// Returns once the player has answered. After a refusal, the connection fails as any other does.
#[cfg(target_os = "android")]
pub async fn ask_before_joining(url: &str) {
    // A redial waits for the open question, and does not put another.
    static ASKED: std::sync::Once = std::sync::Once::new();
    let url = url.to_owned();
    let asking = tauri::async_runtime::spawn_blocking(move || {
        let Some(plugin) = PLUGIN.get().filter(|_| is_local(&url)) else { return };
        ASKED.call_once(|| {
            if let Err(error) = plugin.run_mobile_plugin::<()>("ask", ()) {
                tracing::warn!(%error, "the local network could not be asked for");
            }
        });
    });
    asking.await.ok();
}

/// It blocks while a name is looked up. A `.local` name cannot be looked up without the permission.
fn is_local(url: &str) -> bool {
    let Ok(url) = Url::parse(url) else { return false };
    url.domain().is_some_and(|name| name.ends_with(".local"))
        || url.socket_addrs(|| None).into_iter().flatten().any(|address| match address.ip() {
            IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
            IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_host_on_the_local_network_needs_the_permission() {
        for url in ["ws://192.168.1.5:7878/ws", "wss://10.0.0.7", "ws://[fd00::5]:7878", "ws://desk.local:7878"] {
            assert!(is_local(url), "{url}");
        }
        for url in ["wss://203.0.113.5/ws", "ws://127.0.0.1:7878", "ws://[2001:db8::1]", "nonsense"] {
            assert!(!is_local(url), "{url}");
        }
    }
}
