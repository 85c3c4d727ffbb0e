@echo off
rem Runs Banshan from the jars beside this script. BANSHAN_OPTS holds extra JVM flags, such as -Xmx8g.
rem cmd.exe eats a bare ^, so write 10**100 or 1e100 here.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:MaxRAMPercentage=50 -Xss16m --add-exports=java.base/jdk.internal.module=ALL-UNNAMED -Dfile.encoding=UTF-8 "-Dbanshan.home=%~dp0.." %BANSHAN_OPTS% -cp "%~dp0..\lib\*" dev.banshan.internal.cli.Main %*
exit /b %ERRORLEVEL%
