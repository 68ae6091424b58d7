needs-script: Для этой страницы нужен JavaScript.
serving: "Бой открыт по адресу {url} — до нажатия Ctrl+C."
written: "Записано: {path}"
link: "В браузере: {url}"
