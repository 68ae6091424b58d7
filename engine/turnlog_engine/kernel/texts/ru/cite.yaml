project: решение проекта
