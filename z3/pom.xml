<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.banshan</groupId>
    <artifactId>banshan-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>banshan-z3</artifactId>
  <description>The Z3 solver for SMT proofs. The library finds it on the class path.</description>

  <dependencies>
    <dependency>
      <groupId>dev.banshan</groupId>
      <artifactId>banshan-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <version>4.14.1</version>
    </dependency>
  </dependencies>
</project>
