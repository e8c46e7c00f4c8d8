<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
    <id>games.emojiarcade.arcade</id>
    <name>Emoji Arcade</name>
    <name xml:lang="ru">Эмодзи-аркада</name>
    <summary>Three quick emoji games</summary>
    <summary xml:lang="ru">Три быстрые игры с эмодзи</summary>
    <description>
        <p>Catch good emoji through 51 levels, fly a bird between pipes, or roam a meadow with robots and friends. Every run is recorded, and there is a new challenge each day.</p>
        <p xml:lang="ru">Лови хорошие эмодзи на 51 уровне, веди птичку между труб или гуляй по лугу с роботами и друзьями. Каждая игра записывается, и каждый день ждёт новое испытание.</p>
    </description>
    <developer_name>The Emoji Arcade developers</developer_name>
    <metadata_license>MIT</metadata_license>
    <project_license>MIT</project_license>
    <launchable type="desktop-id">emoji-arcade.desktop</launchable>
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
