(* The quick test of src/stages/block_rounding.inl accepts only what is certain. *)
From Coq Require Import Reals ZArith Psatz.
From Truevec Require Import Near QuickTest.

Lemma ends_are_close : is_close low_end /\ is_close high_end.
Proof. unfold is_close, low_end, high_end, u. split; apply Rabs_le; lra. Qed.

Ltac mantissa_is_clear :=
  apply clear_is_certain; try apply ends_are_close;
  match goal with Masked : (0 < Z.land (wrapping_add (low_word ?m) _) ?mask)%Z |- is_clear ?m =>
    let k := eval vm_compute in (Z.log2 (2 ^ 28 - mask)) in
    apply (window _ mask k) in Masked; [| reflexivity || easy ..]; revert Masked; clear
  end;
  unfold is_clear, wrapping_add, low_word; Z.div_mod_to_equations; lia.

Ltac certain := solve [mantissa_is_clear] || fail "the float is not certain".

Ltac accepted test :=
  unfold test; destruct (Z.ltb _ _) eqn:Test; [intros _ | easy];
  apply Z.ltb_lt, positive_word in Test; rewrite ?Z.min_glb_lt_iff in Test; decompose [and] Test.

Notation is_settled := (is_certain low_end high_end).

Theorem lower_number_is_certain other x : quick_lower_number other x = true -> is_settled x.
Proof. accepted quick_lower_number. certain. Qed.

Theorem upper_number_is_certain other x : quick_upper_number other x = true -> is_settled x.
Proof. accepted quick_upper_number. certain. Qed.

Theorem lower_vector_is_certain other x y z :
  quick_lower_vector other x y z = true -> is_settled x /\ is_settled y /\ is_settled z.
Proof. accepted quick_lower_vector. split; [| split]; certain. Qed.

Theorem upper_vector_is_certain other x y z :
  quick_upper_vector other x y z = true -> is_settled x /\ is_settled y /\ is_settled z.
Proof. accepted quick_upper_vector. split; [| split]; certain. Qed.

Theorem values_are_the_casts other x y z narrow :
  values_lower_number other x narrow = narrow x /\ values_upper_number other x narrow = narrow x /\
  values_lower_vector other x y z narrow = (narrow x, narrow y, narrow z) /\
  values_upper_vector other x y z narrow = (narrow x, narrow y, narrow z).
Proof.
  cbv [values_lower_number values_upper_number values_lower_vector values_upper_vector].
  repeat apply conj; solve [now destruct Z.ltb] || fail "a value is another lane's".
Qed.

Example the_test_accepts : let x := (2 ^ 52 + 64)%Z in
  quick_lower_number x x = true /\ quick_upper_number x x = true /\
  quick_lower_vector x x x x = true /\ quick_upper_vector x x x x = true.
Proof. now vm_compute. Qed.
