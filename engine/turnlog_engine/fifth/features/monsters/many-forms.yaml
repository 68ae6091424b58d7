gm: many-forms
