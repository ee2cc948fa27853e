package puri;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Rewrites the source that it is given so that its arithmetic and its comparisons of boxed values go
 * through {@link Checks}, and compiles it. The program then does just what it did before.
 *
 * <p>An expression of ints is worked out in longs and narrowed at the end, since a step that wraps
 * does no harm if a later one wraps back.
 */
public final class Rewriter extends TreePathScanner<Void, Void> {
    private static final Map<Kind, String> ARITHMETIC = Map.of(
            Kind.PLUS, "plus", Kind.MINUS, "minus", Kind.MULTIPLY, "times",
            Kind.PLUS_ASSIGNMENT, "plus", Kind.MINUS_ASSIGNMENT, "minus", Kind.MULTIPLY_ASSIGNMENT, "times");
    /** Code that takes a result as bits means it to wrap, as in {@code (low + high) >>> 1}. */
    private static final Set<Kind> ON_BITS = Set.of(
            Kind.AND, Kind.XOR, Kind.UNSIGNED_RIGHT_SHIFT, Kind.AND_ASSIGNMENT, Kind.XOR_ASSIGNMENT);
    private static final Set<String> INTS = Set.of("int", "java.lang.Integer");
    private static final Set<String> LONGS = Set.of("long", "java.lang.Long");
    private static final Set<String> FRACTIONS = Set.of("float", "double", "java.lang.Float", "java.lang.Double");
    private static final Set<String> BOXES = Set.of(
            "java.lang.Integer", "java.lang.Long", "java.lang.Short", "java.lang.Character",
            "java.lang.Double", "java.lang.Float", "java.lang.String", "java.math.BigInteger");

    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String code;
    private final StringBuilder result = new StringBuilder();
    /** How much of the code has been copied or replaced. */
    private int done = 0;

    private Rewriter(Trees trees, CompilationUnitTree unit, String code) {
        this.trees = trees;
        this.unit = unit;
        this.code = code;
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** Edits must come in the order of the text. */
    private void replace(int from, int to, String text) {
        result.append(code, done, from).append(text);
        done = to;
    }

    private void insert(int at, String text) {
        replace(at, at, text);
    }

    /** The start of a call that reports the line of a tree. */
    private String call(String check, Tree tree) {
        return " puri.Checks." + check + "(" + unit.getLineMap().getLineNumber(start(tree)) + ", ";
    }

    /** Puts {@code open} before the two operands, {@code between} for their operator, and {@code close}. */
    private Void rewrite(String open, Tree left, String between, Tree right, String close) {
        insert(start(left), open);
        scan(left, null);
        replace(end(left), start(right), between);
        scan(right, null);
        insert(end(right), close);
        return null;
    }

    private TreePath pathOf(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }

    private String typeOf(Tree tree) {
        // A constant's type may print with its value, as in int(3).
        return String.valueOf(trees.getTypeMirror(pathOf(tree))).replaceFirst("\\(.*", "");
    }

    private boolean isWhole(Tree tree) {
        return INTS.contains(typeOf(tree)) || LONGS.contains(typeOf(tree));
    }

    /** A constant must stay one, for case labels and for assignments that narrow it. */
    private boolean isConstant(Tree tree) {
        if (tree instanceof ParenthesizedTree) return isConstant(((ParenthesizedTree) tree).getExpression());
        if (tree instanceof TypeCastTree) return isConstant(((TypeCastTree) tree).getExpression());
        if (tree instanceof UnaryTree) return isConstant(((UnaryTree) tree).getExpression());
        if (tree instanceof BinaryTree) {
            BinaryTree binary = (BinaryTree) tree;
            return isConstant(binary.getRightOperand()) && isConstant(binary.getLeftOperand());
        }
        if (tree instanceof ConditionalExpressionTree) {
            ConditionalExpressionTree choice = (ConditionalExpressionTree) tree;
            return isConstant(choice.getCondition()) && isConstant(choice.getTrueExpression())
                    && isConstant(choice.getFalseExpression());
        }
        Element named = trees.getElement(pathOf(tree));
        return tree instanceof LiteralTree
                || named instanceof VariableElement && ((VariableElement) named).getConstantValue() != null;
    }

    private static boolean canBeRepeated(Tree tree) {
        if (tree instanceof ParenthesizedTree) return canBeRepeated(((ParenthesizedTree) tree).getExpression());
        if (tree instanceof MemberSelectTree) return canBeRepeated(((MemberSelectTree) tree).getExpression());
        if (tree instanceof BinaryTree) {
            BinaryTree binary = (BinaryTree) tree;
            return canBeRepeated(binary.getLeftOperand()) && canBeRepeated(binary.getRightOperand());
        }
        if (tree instanceof ArrayAccessTree) {
            ArrayAccessTree access = (ArrayAccessTree) tree;
            return canBeRepeated(access.getExpression()) && canBeRepeated(access.getIndex());
        }
        return tree instanceof IdentifierTree || tree instanceof LiteralTree;
    }

    /** The nearest tree that uses the value of this one. */
    private static TreePath userOf(TreePath path) {
        TreePath user = path.getParentPath();
        return user.getLeaf() instanceof ParenthesizedTree ? userOf(user) : user;
    }

    private static boolean isArithmetic(Tree tree) {
        return tree instanceof BinaryTree && ARITHMETIC.containsKey(tree.getKind());
    }

    private static boolean isTakenAsBits(TreePath path) {
        TreePath user = userOf(path);
        return isArithmetic(user.getLeaf()) ? isTakenAsBits(user) : ON_BITS.contains(user.getLeaf().getKind());
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        return method.getName().contentEquals("hashCode") ? null : super.visitMethod(method, null);
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void nothing) {
        Tree left = tree.getLeftOperand();
        Tree right = tree.getRightOperand();
        boolean compares = tree.getKind() == Kind.EQUAL_TO || tree.getKind() == Kind.NOT_EQUAL_TO;
        if (compares && BOXES.contains(typeOf(left)) && BOXES.contains(typeOf(right)) && !isConstant(tree))
            return rewrite((tree.getKind() == Kind.EQUAL_TO ? "" : "!") + call("same", tree), left, ", ", right, ")");
        if (!isArithmetic(tree) || !isWhole(tree) || isConstant(tree) || isTakenAsBits(getCurrentPath()))
            return super.visitBinary(tree, null);
        String check = call(ARITHMETIC.get(tree.getKind()), tree);
        Tree user = userOf(getCurrentPath()).getLeaf();
        boolean staysWide = LONGS.contains(typeOf(tree)) || isArithmetic(user) && INTS.contains(typeOf(user));
        return staysWide ? rewrite(check, left, ", ", right, ")")
                         : rewrite(call("narrow", tree) + check, left, ", ", right, "))");
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
        Tree target = tree.getVariable();
        Tree value = tree.getExpression();
        if (!ARITHMETIC.containsKey(tree.getKind()) || !isWhole(target) || FRACTIONS.contains(typeOf(value))
                || !canBeRepeated(target))
            return super.visitCompoundAssignment(tree, null);
        String check = call(ARITHMETIC.get(tree.getKind()), tree) + code.substring(start(target), end(target)) + ", ";
        return LONGS.contains(typeOf(target)) ? rewrite("", target, " =" + check, value, ")")
                                              : rewrite("", target, " =" + call("narrow", tree) + check, value, "))");
    }

    @Override
    public Void visitTypeCast(TypeCastTree tree, Void nothing) {
        Tree value = tree.getExpression();
        if (!typeOf(tree).equals("int") || !LONGS.contains(typeOf(value)) || isConstant(value)
                || isTakenAsBits(getCurrentPath()))
            return super.visitTypeCast(tree, null);
        replace(start(tree), start(value), call("narrow", tree));
        scan(value, null);
        insert(end(value), ")");
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void nothing) {
        if (!(tree.getMethodSelect() instanceof MemberSelectTree)) return super.visitMethodInvocation(tree, null);
        MemberSelectTree method = (MemberSelectTree) tree.getMethodSelect();
        Tree stream = method.getExpression();
        if (!method.getIdentifier().contentEquals("sum") || !typeOf(stream).equals("java.util.stream.IntStream"))
            return super.visitMethodInvocation(tree, null);
        insert(start(stream), call("sum", tree));
        scan(stream, null);
        replace(end(stream), end(tree), ")");
        return null;
    }

    public static void main(String[] words) throws Exception {
        Path file = Path.of(words[0]);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavacTask task = (JavacTask) compiler.getTask(null, null, null, List.of("-proc:none"), null,
                compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8).getJavaFileObjects(file));
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();

        Rewriter rewriter = new Rewriter(Trees.instance(task), unit, Files.readString(file));
        rewriter.scan(unit, null);
        rewriter.insert(rewriter.code.length(), "");
        Files.writeString(file, rewriter.result);
        System.exit(compiler.run(null, null, null, "-proc:none", "-encoding", "UTF-8", "-XDstringConcat=inline",
                "-cp", System.getProperty("java.class.path"), "-d", ".", words[0]));
    }
}
