"""Gives the guard a way into a learner's code, so that it can be stopped from inside.

Cells get a call at the top of every loop body, function and `except` block. Unlike a signal or a
thread, that survives a bare `except:` and needs nothing that a browser lacks.
"""

import ast
from types import CodeType
from typing import TypeVar

CHECKPOINT = "__parlor_checkpoint__"
CAUGHT = "__parlor_caught__"

# Shares of the budget, so that an endless `while` gets the blame and not what runs inside it.
WHILE_GRACE, FOR_GRACE, FUNCTION_GRACE = 0.0, 0.02, 0.04

Block = TypeVar("Block", ast.While, ast.For, ast.ExceptHandler)


def has_checkpoints(code: CodeType) -> bool:
    return CHECKPOINT in code.co_names


def _call(name: str, at: ast.AST, *arguments: float) -> ast.Call:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(each) for each in arguments], [])
    for node in ast.walk(call):
        ast.copy_location(node, at)
    return call


def _statement(call: ast.Call) -> ast.Expr:
    return ast.copy_location(ast.Expr(call), call)


class AddCheckpoints(ast.NodeTransformer):
    def _open_with(self, node: Block, call: ast.Call) -> Block:
        self.generic_visit(node)
        node.body.insert(0, _statement(call))
        return node

    def visit_While(self, node: ast.While) -> ast.While:
        return self._open_with(node, _call(CHECKPOINT, node.test, WHILE_GRACE))

    def visit_For(self, node: ast.For) -> ast.For:
        return self._open_with(node, _call(CHECKPOINT, node.iter, FOR_GRACE))

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.ExceptHandler:
        catches_all = node.type is None or ast.unparse(node.type) == "BaseException"
        return self._open_with(node, _call(CAUGHT, node, catches_all))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        self.generic_visit(node)
        after_docstring = 0 if ast.get_docstring(node) is None else 1
        node.body.insert(after_docstring, _statement(_call(CHECKPOINT, node, FUNCTION_GRACE)))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.Lambda:
        self.generic_visit(node)
        both = ast.BoolOp(ast.And(), [_call(CHECKPOINT, node, FUNCTION_GRACE), node.body])
        node.body = ast.copy_location(both, node.body)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, _call(CHECKPOINT, node.iter, FOR_GRACE))
        return node
