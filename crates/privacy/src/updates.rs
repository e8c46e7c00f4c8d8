//! What a desktop app with updates says of them. It is apart from `texts`, so that the web game does not download it.

use profile::Language;

/// The title, when it asks, what the asking shows, and the download. `{0}` stands for the address.
pub(crate) fn texts(language: Language) -> [&'static str; 4] {
    match language {
        Language::En => [
            "Updates",
            "The app for computers asks {0} which version is the newest: as it starts, once a day while it stays open, \
            and when you look for an update.",
            "That site, and any that it passes the request on to, sees your IP address. The request holds nothing about \
            you, your play or your computer.",
            "A new version is downloaded only when you say so. The file’s name shows the site which system and \
            processor it is for.",
        ],
        Language::Ru => [
            "Обновления",
            "Приложение для компьютера узнаёт по адресу {0}, какая версия самая новая: при запуске, раз в день, пока оно \
            открыто, и когда ты ищешь обновление.",
            "Этот сайт и те, куда он перенаправит запрос, видят твой IP-адрес. В запросе нет ничего о тебе, твоей игре \
            или твоём компьютере.",
            "Новая версия скачивается только с твоего согласия. По имени файла сайт видит, для какой он системы и \
            какого процессора.",
        ],
        Language::Tr => [
            "Güncellemeler",
            "Bilgisayar uygulaması en yeni sürümü {0} adresine sorar: açılırken, açık kaldıkça günde bir kez ve sen \
            güncelleme aradığında.",
            "O site ve isteği yönlendirdiği siteler IP adresini görür. İstekte sen, oyunun ya da bilgisayarın hakkında \
            hiçbir şey yoktur.",
            "Yeni sürüm yalnızca sen istersen indirilir. Dosyanın adı, hangi sistem ve işlemci için olduğunu siteye \
            gösterir.",
        ],
        Language::Es => [
            "Actualizaciones",
            "La app para ordenador pregunta a {0} cuál es la versión más nueva: al abrirse, una vez al día mientras \
            sigue abierta y cuando buscas una actualización.",
            "Ese sitio, y aquellos a los que redirija la petición, ven tu dirección IP. La petición no lleva nada sobre \
            ti, tus partidas ni tu equipo.",
            "Una versión nueva solo se descarga si tú lo pides. El nombre del archivo muestra al sitio para qué sistema \
            y procesador es.",
        ],
        Language::Pt => [
            "Atualizações",
            "O app para computador pergunta a {0} qual é a versão mais nova: ao abrir, uma vez por dia enquanto fica \
            aberto e quando você procura uma atualização.",
            "Esse site, e aqueles para os quais ele encaminhar o pedido, veem seu endereço IP. O pedido não leva nada \
            sobre você, suas partidas ou seu computador.",
            "Uma versão nova só é baixada se você pedir. O nome do arquivo mostra ao site para qual sistema e \
            processador ele é.",
        ],
        Language::De => [
            "Updates",
            "Die App für Computer fragt bei {0} nach der neuesten Version: beim Start, einmal am Tag, solange sie offen \
            ist, und wenn du nach einem Update suchst.",
            "Diese Seite und jede, an die sie die Anfrage weiterleitet, sieht deine IP-Adresse. Die Anfrage enthält \
            nichts über dich, dein Spiel oder deinen Computer.",
            "Eine neue Version wird nur geladen, wenn du es willst. Am Namen der Datei sieht die Seite, für welches \
            System und welchen Prozessor sie ist.",
        ],
        Language::Fr => [
            "Mises à jour",
            "L’appli pour ordinateur demande à {0} quelle est la dernière version : au démarrage, une fois par jour tant \
            qu’elle reste ouverte, et quand tu cherches une mise à jour.",
            "Ce site, et ceux vers lesquels il renvoie la demande, voient ton adresse IP. La demande ne contient rien \
            sur toi, tes parties ou ton ordinateur.",
            "Une nouvelle version n’est téléchargée que si tu le demandes. Le nom du fichier indique au site à quel \
            système et à quel processeur il est destiné.",
        ],
        Language::Id => [
            "Pembaruan",
            "Aplikasi untuk komputer menanyakan versi terbaru ke {0}: saat dibuka, sekali sehari selama tetap terbuka, \
            dan saat kamu mencari pembaruan.",
            "Situs itu, dan situs tujuan pengalihannya, melihat alamat IP-mu. Permintaannya tidak memuat apa pun \
            tentang kamu, permainanmu, atau komputermu.",
            "Versi baru hanya diunduh jika kamu memintanya. Dari nama filenya, situs itu tahu untuk sistem dan prosesor \
            apa file itu.",
        ],
    }
}
