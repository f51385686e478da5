@echo off
rem Runs the wits command. In a checkout it first builds what is missing or stale.
rem JAVA_HOME chooses the Java, and JAVA_OPTS adds options to it.
setlocal
set "WITS_ROOT=%~dp0."

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
set "VERSION="
for /f "tokens=3" %%v in ('call "%JAVA%" -version 2^>^&1 ^| findstr /c:" version "') do set "VERSION=%%~v"
if not defined VERSION goto no_java
for /f "delims=.-+_" %%v in ("%VERSION%") do if %%v LSS 17 goto old_java

set "MODULE=wits-cli"
set "MAIN=dev.wits.cli.Wits"
set "COLLECTOR=-XX:+UseParallelGC"
if not "%~1"=="bench" goto locate
set "MODULE=wits-bench"
set "MAIN=dev.wits.bench.BenchCommand"
set "COLLECTOR=-XX:+UseG1GC"

:locate
set "JARS=%WITS_ROOT%\lib\*"
if not exist "%WITS_ROOT%\pom.xml" goto run
set "WORK=%WITS_ROOT%\target\launcher"
set "WITS_LIB=%WORK%\%MODULE%"
set "JARS=%WITS_LIB%\*"

:refresh
call :is_fresh && goto run
where mvn >nul 2>nul || goto no_maven
if not exist "%WORK%" mkdir "%WORK%" || exit /b 2
echo wits: building (the first time takes a minute or so) 1>&2
rem Windows lets one process at a time hold the lock file open.
set "BUILT="
2>nul (9>"%WORK%\lock.txt" call :build)
if "%BUILT%"=="yes" goto run
if "%BUILT%"=="no" goto failed
powershell -NoProfile -Command "Start-Sleep 5"
goto refresh

:run
if defined JAVA_OPTS if not "%JAVA_OPTS:+Use=%"=="%JAVA_OPTS%" set "COLLECTOR="
set ARGUMENTS=%*
set "SPARK="
for %%a in (%*) do if "%%~a"=="--spark" set "SPARK=--add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED"
if defined SPARK set "JARS=%WITS_ROOT%\lib\spark\*;%JARS%"
if "%MODULE%"=="wits-bench" set ARGUMENTS=%ARGUMENTS:*bench=%
"%JAVA%" -Djava.awt.headless=true --enable-native-access=ALL-UNNAMED %COLLECTOR% %SPARK% %JAVA_OPTS% -cp "%JARS%" %MAIN% %ARGUMENTS%
exit /b %ERRORLEVEL%

:is_fresh
if not exist "%WITS_LIB%\built" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:WITS_ROOT; $built = (Get-Item -LiteralPath ($env:WITS_LIB + '\built')).LastWriteTime; $inputs = @(Get-Item pom.xml, wits-*\pom.xml) + @(Get-Item wits-*\src\main | Get-ChildItem -Recurse); exit [int](@($inputs | Where-Object LastWriteTime -gt $built).Count -gt 0)"
exit /b %ERRORLEVEL%

:build
set "BUILT=no"
if exist "%WITS_LIB%" rmdir /s /q "%WITS_LIB%"
mkdir "%WITS_LIB%"
type nul >"%WITS_LIB%\started"
pushd "%WITS_ROOT%"
del /q "%MODULE%\target\%MODULE%-*.jar"
call mvn -B -q -pl %MODULE% -am -Dmaven.test.skip=true -Dmaven.javadoc.skip=true -Dmaven.source.skip=true package dependency:copy-dependencies -DincludeScope=runtime "-DoutputDirectory=%WITS_LIB%" >"%WORK%\build.log" 2>&1 && copy /y "%MODULE%\target\%MODULE%-*.jar" "%WITS_LIB%" >nul && ren "%WITS_LIB%\started" built && set "BUILT=yes"
popd
exit /b 0

:no_java
echo wits: Java was not found; install JDK 17 or later, and put it on the PATH or set JAVA_HOME 1>&2
exit /b 2

:old_java
echo wits: Java %VERSION% is too old; install JDK 17 or later, and put it on the PATH or set JAVA_HOME 1>&2
exit /b 2

:no_maven
echo wits: Maven was not found, and a checkout needs it to build; install Maven 3.8 or later 1>&2
exit /b 2

:failed
echo wits: the build failed; it needs JDK 17 and Maven 3.8 or later, and its output is in "%WORK%\build.log" 1>&2
exit /b 2
