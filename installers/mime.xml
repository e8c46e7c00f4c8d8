<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
    <mime-type type="application/x-emoji-replay">
        <comment>Game replay</comment>
        <comment xml:lang="ru">Запись игры</comment>
        <comment xml:lang="tr">Oyun kaydı</comment>
        <comment xml:lang="es">Repetición de una partida</comment>
        <comment xml:lang="pt">Replay de uma partida</comment>
        <comment xml:lang="de">Spielaufzeichnung</comment>
        <comment xml:lang="fr">Enregistrement d’une partie</comment>
        <comment xml:lang="id">Rekaman permainan</comment>
        <icon name="emoji-arcade"/>
        <glob pattern="*.emojireplay"/>
        <magic>
            <match type="string" offset="0" value="EMJR"/>
        </magic>
    </mime-type>
</mime-info>
