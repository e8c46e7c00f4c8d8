const en = {
    dataNote: "Take your records to another device. Importing adds them to what is there, and loses nothing.",
    export: "Export to a file",
    import: "Import a file",
};

const ru: typeof en = {
    dataNote:
        "Перенеси свои рекорды на другое устройство. Импорт добавит их к тем, что уже есть, и ничего не пропадёт.",
    export: "Сохранить в файл",
    import: "Загрузить из файла",
};

declare module "../base/text/text.ts" {
    interface PhraseSets {
        data: typeof en;
    }
}

export const PHRASES = { en, ru };
