const en = {
    crownTitle: "Crown",
    crownRule: "Grab the crown and run!",
    harvestTitle: "Harvest",
    harvestRule: "Bring fruit to your basket!",
    paintTitle: "Paint",
    paintRule: "Run to paint the most ground!",
    potatoTitle: "Hot potato",
    potatoRule: "Touch someone to pass the bomb!",

    roundOf: "Round {0} of {1}",
    roundWord: "Round",
    secondsLeft: "Seconds left",
    doublePoints: "Double points!",
    goCall: "Go!",
    roundOver: "Time!",
    dash: "Dash",
    moveAndDashByTouch: "Slide to run. Tap to dash into others!",
    moveAndDashByKeys: "Run with the arrows. {0} dashes into others!",
    moveAndDashByStick: "Run with the stick. {0} dashes into others!",
    startWhenReady: "Start when your friends are in.",
    waitingForStarter: "Waiting for {0} to start…",
    matchIn: "The next match starts in {0}",
    waitingForOthers: "Waiting for the others: {0}",
    podium: "Podium",
    matchesWon: "Wins",

    bulldozer: "Bulldozer",
    stuntman: "Stunt star",
    pinball: "Pinball",
    rocketAward: "Rocket",
    magpie: "Magpie",
    firework: "Firework",
    dreamer: "Dreamer",
    marathoner: "Roadrunner",
};

const ru: typeof en = {
    crownTitle: "Корона",
    crownRule: "Хватай корону и беги!",
    harvestTitle: "Урожай",
    harvestRule: "Неси фрукты в свою корзину!",
    paintTitle: "Краски",
    paintRule: "Беги и закрась больше всех!",
    potatoTitle: "Горячая картошка",
    potatoRule: "Догони другого и отдай бомбу!",

    roundOf: "Раунд {0} из {1}",
    roundWord: "Раунд",
    secondsLeft: "Осталось секунд",
    doublePoints: "Двойные очки!",
    goCall: "Вперёд!",
    roundOver: "Стоп!",
    dash: "Рывок",
    moveAndDashByTouch: "Веди пальцем — беги. Коснись — рывок!",
    moveAndDashByKeys: "Беги стрелками. «{0}» — рывок!",
    moveAndDashByStick: "Беги стиком. «{0}» — рывок!",
    startWhenReady: "Начинай, когда друзья соберутся.",
    waitingForStarter: "Игру начнёт {0}…",
    matchIn: "Новая игра начнётся через {0}",
    waitingForOthers: "Ждём остальных: {0}",
    podium: "Пьедестал",
    matchesWon: "Победы",

    bulldozer: "Бульдозер",
    stuntman: "Каскадёр",
    pinball: "Мячик",
    rocketAward: "Ракета",
    magpie: "Сорока",
    firework: "Салют",
    dreamer: "Мечтатель",
    marathoner: "Скороход",
};

declare module "../../base/text/text.ts" {
    interface PhraseSets {
        party: typeof en;
    }
}

export const PHRASES = { en, ru };
