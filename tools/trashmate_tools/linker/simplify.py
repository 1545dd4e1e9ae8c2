"""Reduces a module to what runs: no types or docstrings, and one absolute import to a statement."""

import ast
from importlib.util import resolve_name

from trashmate_tools.linker.errors import LinkError, refusal

_CAST = ("trashmate.engine.generics", "cast")


def simplified(source: str, path: str, package: str) -> ast.Module:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise LinkError(f"{path}, line {error.lineno}: {error.msg}") from None
    _Simplifier(path, package).visit(tree)
    return tree


class BlockTransformer(ast.NodeTransformer):
    """Puts `pass` in a block that has lost all its statements."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = [field for field in ("body", "finalbody") if getattr(node, field, None)]
        super().generic_visit(node)
        for field in blocks:
            if not getattr(node, field) and not isinstance(node, ast.Module):
                setattr(node, field, [ast.copy_location(ast.Pass(), node)])
        return node


class _Simplifier(BlockTransformer):
    def __init__(self, path: str, package: str) -> None:
        self._path = path
        self._package = package
        self._cast: str | None = None  # What this module calls `cast`, if it imports it.

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        match node.test:
            case ast.Name("TYPE_CHECKING"):
                running = ast.Module(node.orelse, [])
            case ast.UnaryOp(ast.Not(), ast.Name("TYPE_CHECKING")):
                running = ast.Module(node.body, [])
            case _:
                return self.generic_visit(node)
        self.visit(running)
        return running.body

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == self._cast:
            raise refusal(self._path, node, "`cast` may only be called, with a type and a value.")
        return ast.Constant(False) if node.id == "TYPE_CHECKING" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match node.targets:
            case [ast.Name("TYPE_CHECKING")]:
                return None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if "micropython.viper" in map(ast.unparse, node.decorator_list):
            return node  # Its annotations tell the compiler which values are machine words.
        node.returns = None
        node.args.args, node.args.posonlyargs = node.args.posonlyargs + node.args.args, []
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name(name), [_, value]) if name == self._cast:
                reduced: ast.AST = self.visit(value)
                return reduced
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """MicroPython does the same, but cannot read every f-string that `ast.unparse` writes."""
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        match node:
            case ast.JoinedStr(parts):
                return "".join(self._template(part, values) for part in parts)
            case ast.FormattedValue(value, conversion, spec):
                values.append(self.visit(value))
                converted = f"!{chr(conversion)}" if conversion > 0 else ""
                return "{" + converted + (f":{self._template(spec, values)}" if spec else "") + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        for alias in node.names:
            if "." in alias.name or alias.name == "trashmate":
                raise refusal(self._path, node, f"write `from ... import ...`, not `import {alias.name}`.")
            alias.asname = alias.asname or alias.name
        return [ast.copy_location(ast.Import([alias]), node) for alias in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        module = resolve_name("." * node.level + (node.module or ""), self._package)
        imports: list[ast.stmt] = []
        for alias in node.names:
            alias.asname = alias.asname or alias.name
            if alias.name == "*":
                raise refusal(self._path, node, "a star import cannot be linked. Name what you import.")
            if (module, alias.name) == _CAST:
                self._cast = alias.asname
            else:
                imports.append(ast.copy_location(ast.ImportFrom(module, [alias], 0), node))
        return imports
