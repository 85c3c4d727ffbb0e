<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.banshan</groupId>
    <artifactId>banshan-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>banshan-bench</artifactId>
  <description>Benchmarks of speed and memory. Not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>dev.banshan</groupId>
      <artifactId>banshan-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.banshan</groupId>
      <artifactId>banshan-z3</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
