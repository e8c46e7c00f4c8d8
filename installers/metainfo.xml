<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
    <id>games.emojiarcade.arcade</id>
    <name>Emoji Arcade</name>
    <name xml:lang="de">Emoji-Arcade</name>
    <name xml:lang="id">Arkade Emoji</name>
    <name xml:lang="ru">Эмодзи-аркада</name>
    <name xml:lang="tr">Emoji Atarisi</name>
    <summary>Three quick emoji games</summary>
    <summary xml:lang="ru">Три быстрые игры с эмодзи</summary>
    <summary xml:lang="tr">Üç hızlı emoji oyunu</summary>
    <summary xml:lang="es">Tres juegos rápidos de emojis</summary>
    <summary xml:lang="pt">Três jogos rápidos de emojis</summary>
    <summary xml:lang="de">Drei schnelle Emoji-Spiele</summary>
    <summary xml:lang="fr">Trois jeux d’émojis rapides</summary>
    <summary xml:lang="id">Tiga gim emoji singkat</summary>
    <description>
        <p>Catch good emoji in Classic, Rush and Journey, fly a bird between pipes in Classic and Trek, or meet robots and friends in Roam and Party. Missions join the three games, every run is recorded, and there is a new challenge each day. It works offline, in English, Russian, Turkish, Spanish, Portuguese, German, French and Indonesian.</p>
        <p xml:lang="ru">Лови хорошие эмодзи в «Классике», «Спринте» и «Пути», веди птичку между труб в «Классике» и «Перелёте» или встречай роботов и друзей в «Прогулке» и «Турнире». Задания объединяют три игры, каждая игра записывается, и каждый день ждёт новое испытание. Работает без интернета, на восьми языках.</p>
    </description>
    <developer_name>The Emoji Arcade developers</developer_name>
    <metadata_license>MIT</metadata_license>
    <project_license>MIT</project_license>
    <launchable type="desktop-id">emoji-arcade.desktop</launchable>
    <provides>
        <mediatype>application/x-emoji-replay</mediatype>
        <mediatype>x-scheme-handler/emoji-arcade</mediatype>
    </provides>
    <supports>
        <control>pointing</control>
        <control>keyboard</control>
        <control>touch</control>
        <control>gamepad</control>
    </supports>
    <content_rating type="oars-1.1">
        <content_attribute id="violence-cartoon">mild</content_attribute>
    </content_rating>
</component>
