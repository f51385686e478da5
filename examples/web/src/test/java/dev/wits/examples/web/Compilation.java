package dev.wits.examples.web;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.BasicBlockReader;
import org.teavm.model.CallLocation;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.model.TryCatchBlockReader;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * One run of TeaVM, with the settings of the example's POM. TeaVM looks only at what a program calls, so this also hands it every
 * method of some classes, and of the classes that it makes for their lambdas.
 */
final class Compilation {
    /** What TeaVM accepts but does differently, or at a great cost in size. */
    private static final Pattern UNLIKE_THE_JVM = Pattern.compile("java\\.lang\\.(Strict)?Math\\."
            + "(rint|round|IEEEremainder|toRadians|toDegrees|ulp|hypot|cbrt|log10|log1p|expm1|sinh|cosh|tanh)"
            + "|java\\.lang\\.String\\.(format|formatted)|java\\.lang\\.Object\\.wait");

    private final Set<String> whole;
    private final TeaVM teavm;

    Compilation(String mainClass, List<Class<?>> wholeClasses, Path script) {
        whole = wholeClasses.stream().map(Class::getName).collect(Collectors.toCollection(TreeSet::new));
        JavaScriptTarget target = new JavaScriptTarget();
        target.setObfuscated(true);
        ReferenceCache references = new ReferenceCache();
        ClassLoader loader = Compilation.class.getClassLoader();
        // Not the loader's resources, among which TeaVM would find the JDK's own classes.
        String classPath = script.getParent() + File.pathSeparator + System.getProperty("java.class.path");
        ResourceProvider resources = ResourceProvider.ofClassPath(
                Stream.of(classPath.split(File.pathSeparator)).map(File::new).toList());
        teavm = new TeaVMBuilder(target)
                .setClassLoader(loader)
                .setResourceProvider(resources)
                .setReferenceCache(references)
                .setClassSource(new PreOptimizingClassHolderSource(
                        new ClasspathClassHolderSource(resources, references, loader)))
                .setObfuscated(true)
                .build();
        teavm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        teavm.installPlugins();
        teavm.add(new KeepGrouping());
        teavm.add(new Everything());
        teavm.setEntryPoint(mainClass);
        teavm.build(script.getParent().toFile(), script.getFileName().toString());
        resources.close();
    }

    /** TeaVM's errors and warnings. */
    List<String> problems() {
        List<String> problems = new ArrayList<>();
        for (Problem problem : teavm.getProblemProvider().getProblems()) {
            DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
            problem.render(text);
            String place =
                    problem.getLocation() == null ? "" : problem.getLocation().getMethod() + ": ";
            problems.add(place + text.getText());
        }
        return problems;
    }

    /** The methods whose code TeaVM went through. */
    Set<MethodReference> reached() {
        return teavm.getMethods().stream()
                .filter(method -> teavm.getDependencyInfo().getMethod(method).isUsed())
                .collect(Collectors.toSet());
    }

    /** The calls in the whole classes that compile, and should not be made. */
    Set<String> unlikeTheJvm() {
        Set<String> calls = new TreeSet<>();
        for (MethodReference method : teavm.getMethods()) {
            CallGraphNode caller = teavm.getDependencyInfo().getCallGraph().getNode(method);
            if (caller != null && isWhole(method.getClassName())) {
                for (CallSite site : caller.getCallSites()) {
                    site.getCalledMethods().stream()
                            .map(called -> name(called.getMethod()))
                            .filter(UNLIKE_THE_JVM.asMatchPredicate())
                            .forEach(called -> calls.add(name(method) + " calls " + called));
                }
            }
        }
        return calls;
    }

    private static String name(MethodReference method) {
        return method.getClassName() + "." + method.getName();
    }

    /** The class of a lambda is named after the one that holds it. */
    private boolean isWhole(String className) {
        return whole.contains(className.replaceAll("\\$.*", ""));
    }

    private final class Everything extends AbstractDependencyListener {
        @Override
        public void started(DependencyAgent agent) {
            whole.forEach(agent::linkClass);
        }

        @Override
        public void classReached(DependencyAgent agent, String className) {
            if (isWhole(className)) {
                for (MethodReader method : agent.getClassSource().get(className).getMethods()) {
                    if (!method.hasModifier(ElementModifier.ABSTRACT)) {
                        agent.linkMethod(method.getReference()).use();
                        requireCaughtClasses(agent, method);
                    }
                }
            }
        }

        /** TeaVM says nothing of these, and its script fails when an exception comes by. */
        private void requireCaughtClasses(DependencyAgent agent, MethodReader method) {
            for (BasicBlockReader block : method.getProgram().getBasicBlocks()) {
                for (TryCatchBlockReader handler : block.readTryCatchBlocks()) {
                    String caught = handler.getExceptionType();
                    if (caught != null && agent.getClassSource().get(caught) == null) {
                        agent.getDiagnostics()
                                .error(new CallLocation(method.getReference()), "Cannot catch {{c0}}", caught);
                    }
                }
            }
        }
    }
}
