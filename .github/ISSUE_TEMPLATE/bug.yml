name: A wrong ruling or an internal error / Неверное решение или внутренняя ошибка
description: Attach a report made by turnlog. / Приложите отчёт, созданный turnlog.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: |
        A report lets us replay your fight exactly. `turnlog replay LOG` shows the number N of the
        event that you dispute. After an internal error, run the command that turnlog printed.

        Отчёт позволяет в точности повторить ваш бой. Номер N спорного события показывает
        `turnlog replay LOG`. После внутренней ошибки выполните команду, которую напечатал turnlog.

        ```
        turnlog report LOG --out report.zip --event N --shrink --anonymise
        ```
  - type: textarea
    id: report
    attributes:
      label: The report / Отчёт
      description: >-
        Drag the .zip file here, and paste the summary that the command printed. If there is no
        log, paste the scenario and the error. / Перетащите сюда файл .zip и вставьте сводку. Если
        журнала нет, вставьте сценарий и текст ошибки.
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What should have happened, and by which rule? / Что должно было произойти и по какому правилу?
    validations:
      required: true
