unmet-concentrating: "{source} зависит от того, концентрируется ли {who}"
unmet-harmed-by: "у существа {who} иммунитет к тому, что делает {source}"
unmet-faces-zone: "Зависит от того, видит ли это {who} и находится ли внутри ({source})"
