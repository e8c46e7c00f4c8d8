package games.emojiarcade.arcade

import android.app.Activity
import android.os.Build
import app.tauri.PermissionState
import app.tauri.annotation.Command
import app.tauri.annotation.Permission
import app.tauri.annotation.PermissionCallback
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin

private const val ALIAS = "localNetwork"
private const val ANDROID_17 = 37

/** Called from src-tauri/src/native/local_network.rs. */
@TauriPlugin(permissions = [Permission(strings = ["android.permission.ACCESS_LOCAL_NETWORK"], alias = ALIAS)])
class LocalNetworkPlugin(activity: Activity) : Plugin(activity) {
    /** Resolves once the player has answered, either way, or at once if there is nothing to ask. */
    @Command
    fun ask(invoke: Invoke) {
        if (Build.VERSION.SDK_INT < ANDROID_17 || getPermissionState(ALIAS) == PermissionState.GRANTED) {
            invoke.resolve()
        } else {
            requestPermissionForAlias(ALIAS, invoke, "answered")
        }
    }

    @PermissionCallback
    fun answered(invoke: Invoke) {
        invoke.resolve()
    }
}
