package games.emojiarcade.arcade

import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type
import androidx.core.view.WindowInsetsControllerCompat

/** Takes the place of the activity that Tauri generates. */
class MainActivity : TauriActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        enableEdgeToEdge()
        super.onCreate(savedInstanceState)
        volumeControlStream = AudioManager.STREAM_MUSIC

        // Web views before version 140 may not tell the page its safe area, so the page is kept inside it.
        val content = findViewById<View>(android.R.id.content)
        content.setBackgroundColor(Color.BLACK)
        ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
            val unsafe = insets.getInsets(Type.systemBars() or Type.displayCutout() or Type.ime())
            view.setPadding(unsafe.left, unsafe.top, unsafe.right, unsafe.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    /** The page already fills the screen, so the system's font scale would only push text out of its buttons. */
    override fun onWebViewCreate(webView: WebView) {
        webView.settings.textZoom = 100
    }

    override fun onWindowFocusChanged(hasFocus: Boolean) {
        super.onWindowFocusChanged(hasFocus)
        if (hasFocus) {
            val bars = WindowCompat.getInsetsController(window, window.decorView)
            bars.systemBarsBehavior = WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
            bars.hide(Type.statusBars())
        }
    }
}
