(* A lane holds the arguments with their axes turned, and finds its component as their x. That adds
   the terms of a dot product in another order, which the contract does not notice. *)
From Coq Require Import Reals ZArith Bool List Lra.
From Flocq Require Import Core.
From Truevec Require Import Formula Contract Values.
Open Scope R_scope.

Lemma add_commutes a b : v_add a b = v_add b a.
Proof.
  destruct a as [| [] | x s], b as [| [] | y t]; try easy. cbn. now rewrite Rplus_comm, andb_comm.
Qed.

Lemma add_associates a b c : is_consistent a -> is_consistent b -> is_consistent c ->
  v_add (v_add a b) c = v_add a (v_add b c).
Proof.
  destruct a as [| [] | x s], b as [| [] | y t], c as [| [] | z w]; try easy. cbn. unfold signed.
  rewrite Rplus_assoc. intros X Y Z. f_equal. destruct (Rcompare_spec (x + (y + z)) 0); try easy.
  destruct (Rcompare_spec (x + y) 0), (Rcompare_spec (y + z) 0), s, t, w; try reflexivity; lra.
Qed.

Definition numbered (numbers : list value) (i : nat) : value := nth i numbers (whole 0).
Definition picked (picks : list nat) (numbers : list value) := map (numbered numbers) picks.

Section Alike.
Variable picks : list nat.

(* f on the picked numbers is g on all of them, but that a sum of three may be rotated. *)
Fixpoint alike (f g : formula) : bool :=
  match f, g with
  | Argument i, Argument j => match nth_error picks i with Some k => k =? j | None => false end
  | Whole m, Whole n => (m =? n)%Z
  | Sum ab c, Sum de h =>
      alike ab de && alike c h ||
      match ab, de with
      | Sum a b, Sum d e =>
          alike a e && alike b h && alike c d || alike a h && alike b d && alike c e
      | _, _ => false
      end
  | Difference a b, Difference c d | Slack a b, Slack c d | Product a b, Product c d
  | Quotient a b, Quotient c d => alike a c && alike b d
  | Negative a, Negative c | Size a, Size c | Root a, Root c | OneIfZero a, OneIfZero c => alike a c
  | _, _ => false
  end.

Variable numbers : list value.
Hypothesis consistent : forall i, is_consistent (numbered numbers i).

Let agrees f := forall g, alike f g = true ->
  exact_value (numbered (picked picks numbers)) f = exact_value (numbered numbers) g.

Lemma alike_with_terms f : agrees f /\ match f with Sum a b => agrees a /\ agrees b | _ => True end.
Proof.
  unfold agrees. induction f; (split; [| tauto]); intros g; destruct g; try easy;
    cbn [alike exact_value]; try (intros []%andb_prop); try (intros; f_equal; now apply IHf);
    try (f_equal; [now apply IHf1 | now apply IHf2]).
  - destruct nth_error eqn:E; [intros <-%Nat.eqb_eq | easy].
    now apply nth_error_nth, map_nth_error.
  - now intros ->%Z.eqb_eq.
  - destruct IHf1 as [One Terms], IHf2 as [Two _].
    intros [[->%One ->%Two]%andb_prop | Rotated]%orb_prop; [easy |].
    destruct f1; try easy. destruct g1; try easy. destruct Terms as [A B]. cbn [exact_value].
    apply orb_prop in Rotated as [R | R]; apply andb_prop in R as [[->%A ->%B]%andb_prop ->%Two].
    + now rewrite add_commutes, add_associates by now apply exact_consistent.
    + now rewrite add_associates, add_commutes by now apply exact_consistent.
Qed.

Theorem alike_agree f g : alike f g = true ->
  exact_value (numbered (picked picks numbers)) f = exact_value (numbered numbers) g.
Proof. apply alike_with_terms. Qed.

End Alike.
